# Model-written, and not checked by a native speaker.
names: Dutch Nederlands
words:
  start: START
  finish: EINDE
  name: Naam
  date: Datum
  maze: Doolhof {n}
  seed: startwaarde {seed}
  answers: Oplossingen
  answer: "Oplossing: {title}"
  maze_on_page: Doolhof op pagina {n}
  route_length: "{n} vakjes"
  only_route: de enige route
  shortest_route: kortste route
  rating: Moeilijkheid {n}/10
  answer_on_page: Oplossing op pagina {n}
  maze_range: Doolhoven {first}–{last}
  contents: Inhoud
  copyright: © {text}
  belongs_to: Dit boek is van
  how_to_play: Zo speel je
  rules: |
    Begin bij de start en trek één lijn naar het einde. Je mag niet door een muur.
    Loopt de weg dood, ga dan terug naar de laatste splitsing en probeer een andere. Gebruik liefst een potlood.
  rules_bridges: "Waar twee wegen kruisen, gaat er één onder een brug door. Ga rechtdoor: afslaan kan daar niet."
  rules_answers: Alle oplossingen staan achter in het boek.
  trail_words: Verzamel de letters op weg naar het einde en schrijf het woord op.
  trail_count: Tel vanaf {first} in sprongen van {n} om de weg te vinden. Schrijf de getallen op.
  trail_count_down: Tel vanaf {first} terug in sprongen van {n} om de weg te vinden. Schrijf de getallen op.
  trail_items: Verzamel onderweg op volgorde de juiste dingen en schrijf ze op.
  rule_checkpoints: Verzamel {things} op weg naar het einde. Kom nooit twee keer op dezelfde plek.
  rule_keys: Een deur gaat alleen open met de sleutel van dezelfde vorm. Haal die eerst. Je mag dezelfde weg terug.
  rule_one_way: Je mag alleen langs een pijl in de richting die hij aanwijst.
  rule_path: Volg de weg met je potlood tot het einde. Blijf tussen de lijnen.
  rule_reveal: Zoek de weg naar het einde. Kleur daarna elk vakje van die weg. Wat zie je?
  rule_which_way: Maar één start leidt naar het einde. Teken de weg en omcirkel de letter.
  rule_which_way_story: Wie komt bij het einde? Teken de weg en omcirkel de letter.
  stars: alle sterren
