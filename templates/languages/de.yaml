# Model-written, and not checked by a native speaker.
names: German Deutsch
words:
  start: START
  finish: ZIEL
  name: Name
  date: Datum
  maze: Labyrinth {n}
  seed: Startwert {seed}
  answers: Lösungen
  answer: "Lösung: {title}"
  maze_on_page: Labyrinth auf Seite {n}
  route_length: "{n} Felder"
  only_route: der einzige Weg
  shortest_route: kürzester Weg
  rating: Schwierigkeit {n}/10
  answer_on_page: Lösung auf Seite {n}
  maze_range: Labyrinthe {first}–{last}
  contents: Inhalt
  copyright: © {text}
  belongs_to: Dieses Buch gehört
  how_to_play: So geht’s
  rules: |
    Beginne am Start und ziehe eine durchgehende Linie bis zum Ziel. Du darfst keine Wand überqueren.
    Geh bei einer Sackgasse zur letzten Abzweigung zurück und probiere einen anderen Weg. Nimm am besten einen Bleistift.
  rules_bridges: "Wo sich zwei Wege kreuzen, führt einer unter einer Brücke hindurch. Geh geradeaus: Dort kannst du nicht abbiegen."
  rules_answers: Alle Lösungen stehen hinten im Buch.
  trail_words: Sammle die Buchstaben auf dem Weg zum Ziel und schreibe das Wort auf.
  trail_count: Zähle ab {first} in {n}er-Schritten, um den Weg zu finden. Schreibe die Zahlen auf.
  trail_count_down: Zähle ab {first} in {n}er-Schritten rückwärts, um den Weg zu finden. Schreibe die Zahlen auf.
  trail_items: Sammle auf dem Weg zum Ziel der Reihe nach die richtigen Dinge und schreibe sie auf.
  rule_checkpoints: Sammle auf dem Weg zum Ziel {things} ein. Betritt keine Stelle zweimal.
  rule_keys: Jede Tür öffnet nur der Schlüssel mit ihrer Form. Hole ihn zuerst. Du darfst denselben Weg zurückgehen.
  rule_one_way: An einem Pfeil darfst du nur in Pfeilrichtung vorbei.
  rule_path: Folge der Straße mit dem Stift bis zum Ziel. Bleib zwischen den Linien.
  rule_reveal: Finde den Weg zum Ziel. Male dann jedes Kästchen darauf aus. Was siehst du?
  rule_which_way: Nur ein Start führt zum Ziel. Zeichne den Weg und kreise seinen Buchstaben ein.
  rule_which_way_story: Wer kommt ans Ziel? Zeichne den Weg und kreise seinen Buchstaben ein.
  stars: alle Sterne
  any_route: Jede Linie vom Start zum Ziel, die sich an die Regeln hält, ist richtig.
  quiz: Löse jede Aufgabe auf deinem Weg und folge der richtigen Antwort.
  quiz_boxes: Löse jedes Kästchen und nimm den Weg mit der richtigen Antwort.
  quiz_ring: Läufst du im Kreis, prüfe deine Antworten.
  check_word: Die Buchstaben an deinen Kästchen ergeben
  wrong_turns: Falsche Wege stehen in Klammern, jeweils mit dem Buchstaben des Fehlers.
  quiz_listed: Beantworte bei jeder grauen Nummer die Frage aus der Liste. Folge der richtigen Antwort.
  stones_bonds: Tritt nur auf die Steine, die {n} ergeben.
  stones_letter: Tritt nur auf die Steine mit dem Buchstaben {letter}.
  stones_list: Tritt nur auf die Steine, die zu den ersten beiden passen.
  stones_multiples: Tritt nur auf die Vielfachen von {n}.
  stones_true: Tritt nur auf die Steine, die stimmen.
  stones_steps: Geh nach oben, unten oder zur Seite und male deinen Weg an.
  trail_cover: Sieh dir das Wort an und decke es ab. Sammle seine Buchstaben auf dem Weg zum Ziel und schreibe es auf.
  trail_guess: Welches Wort ist das? Sammle seine Buchstaben auf dem Weg zum Ziel und schreibe es auf.
  week: Woche {n}
  also_by: Weitere Bücher
  certificate: Gut gemacht!
  certificate_text: hat den Weg durch die Labyrinthe dieses Buches gefunden.
  progress: Mein Fortschritt
  progress_text: Male die Nummer jedes Labyrinths aus, das du gelöst hast.
  time: Zeit
  badge_mazes: "{n} Labyrinthe"
  badge_age: Ab {n} Jahren
  badge_ages: "{first}–{last} Jahre"
  volume: Band {n}
