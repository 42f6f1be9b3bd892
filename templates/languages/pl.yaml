# Model-written, and not checked by a native speaker.
names: Polish Polski
words:
  start: START
  finish: META
  name: Imię
  date: Data
  maze: Labirynt {n}
  seed: ziarno {seed}
  answers: Rozwiązania
  answer: "Rozwiązanie: {title}"
  maze_on_page: Labirynt na stronie {n}
  route_length: "liczba pól: {n}"
  only_route: jedyna droga
  shortest_route: najkrótsza droga
  rating: Trudność {n}/10
  answer_on_page: Rozwiązanie na stronie {n}
  maze_range: Labirynty {first}–{last}
  contents: Spis treści
  copyright: © {text}
  belongs_to: Ta książka należy do
  how_to_play: Jak grać
  rules: |
    Zacznij od startu i poprowadź jedną linię aż do mety. Nie wolno przechodzić przez ściany.
    W ślepym zaułku wróć do ostatniego rozwidlenia i spróbuj innej drogi. Najlepiej użyj ołówka.
  rules_bridges: "Tam, gdzie drogi się krzyżują, jedna biegnie pod mostem. Idź prosto: nie można tam skręcić."
  rules_answers: Wszystkie rozwiązania są na końcu książki.
  trail_words: Zbierz litery po drodze do mety i zapisz słowo, które tworzą.
  trail_count: Licz co {n}, zaczynając od {first}, aby znaleźć drogę. Zapisz liczby.
  trail_count_down: Licz wstecz co {n}, zaczynając od {first}, aby znaleźć drogę. Zapisz liczby.
  trail_items: Zbierz po kolei właściwe elementy po drodze do mety i zapisz je.
  rule_checkpoints: Zbierz {things} po drodze do mety. Nie przechodź dwa razy przez to samo miejsce.
  rule_keys: Drzwi otwiera tylko klucz o tym samym kształcie. Najpierw go przynieś. Możesz wracać tą samą drogą.
  rule_one_way: Strzałkę możesz minąć tylko w kierunku, który wskazuje.
  rule_path: Poprowadź ołówek drogą do mety. Nie wychodź za linie.
  rule_reveal: Znajdź drogę do mety, a potem zamaluj każde jej pole. Co widzisz?
  rule_which_way: Tylko jeden start prowadzi do mety. Narysuj drogę i zakreśl jej literę.
  rule_which_way_story: Kto dotrze do mety? Narysuj drogę i zakreśl jej literę.
  stars: wszystkie gwiazdki
  any_route: Poprawna jest każda linia od startu do mety zgodna z zasadami.
  quiz: Odpowiedz na każde napotkane pytanie i idź drogą z poprawną odpowiedzią.
  quiz_boxes: Rozwiąż zadanie w każdym polu i wyjdź drogą z dobrą odpowiedzią.
  quiz_ring: Jeśli krążysz w kółko, sprawdź odpowiedzi.
  check_word: Litery z twoich pól tworzą hasło
  wrong_turns: Błędne drogi podano w nawiasach, każdą z literą oznaczającą błąd.
  quiz_listed: Przy każdym szarym numerze odpowiedz na to pytanie z listy. Idź za poprawną odpowiedzią.
  stones_bonds: Stawaj tylko na kamieniach, które dają {n}.
  stones_letter: Stawaj tylko na kamieniach z literą {letter}.
  stones_list: Stawaj tylko na kamieniach, które pasują do dwóch pierwszych.
  stones_multiples: Stawaj tylko na wielokrotnościach liczby {n}.
  stones_true: Stawaj tylko na kamieniach, na których jest prawda.
  stones_steps: Idź w górę, w dół lub w bok i pokoloruj swoją drogę.
  trail_cover: Przyjrzyj się słowu i zakryj je. Zbierz jego litery po drodze do mety i zapisz je.
  trail_guess: Jakie to słowo? Zbierz jego litery po drodze do mety i zapisz je.
  week: Tydzień {n}
  also_by: Inne książki
  certificate: Brawo!
  certificate_text: zna drogę przez labirynty z tej książki.
  progress: Moje postępy
  progress_text: Pokoloruj numer każdego rozwiązanego labiryntu.
  time: Czas
  badge_mazes: "Labirynty: {n}"
  badge_age: "Wiek: {n}"
  badge_ages: "Wiek: {first}–{last}"
  volume: Tom {n}
