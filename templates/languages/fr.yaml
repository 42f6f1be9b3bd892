# Model-written, and not checked by a native speaker.
names: French Français
words:
  start: DÉPART
  finish: ARRIVÉE
  name: Nom
  date: Date
  maze: Labyrinthe {n}
  seed: graine {seed}
  answers: Solutions
  answer: "Solution : {title}"
  maze_on_page: Labyrinthe page {n}
  route_length: "{n} cases"
  only_route: le seul chemin
  shortest_route: le chemin le plus court
  rating: Difficulté {n}/10
  answer_on_page: Solution page {n}
  maze_range: Labyrinthes {first} à {last}
  contents: Sommaire
  copyright: © {text}
  belongs_to: Ce livre appartient à
  how_to_play: Comment jouer
  rules: |
    Pars du départ et trace un seul trait jusqu’à l’arrivée, sans traverser les murs.
    Dans une impasse, reviens au dernier carrefour et essaie un autre chemin. Prends plutôt un crayon.
  rules_bridges: "Quand deux chemins se croisent, l’un passe sous un pont. Continue tout droit : on ne peut pas y tourner."
  rules_answers: Toutes les solutions sont à la fin du livre.
  trail_words: Ramasse les lettres jusqu’à l’arrivée et écris le mot qu’elles forment.
  trail_count: Compte de {n} en {n} à partir de {first} pour trouver le chemin. Écris les nombres.
  trail_count_down: Compte à rebours de {n} en {n} à partir de {first} pour trouver le chemin. Écris les nombres.
  trail_items: Ramasse les bons éléments dans l’ordre jusqu’à l’arrivée et écris-les.
  rule_checkpoints: Ramasse {things} jusqu’à l’arrivée. Ne passe jamais deux fois au même endroit.
  rule_keys: Chaque porte ne s’ouvre qu’avec la clé de sa forme. Va d’abord la chercher. Tu peux revenir sur tes pas.
  rule_one_way: Tu ne peux passer une flèche que dans son sens.
  rule_path: Suis la route avec ton crayon jusqu’à l’arrivée. Reste entre les lignes.
  rule_reveal: Trouve le chemin jusqu’à l’arrivée, puis colorie toutes ses cases. Que vois-tu ?
  rule_which_way: Un seul départ mène à l’arrivée. Trace le chemin et entoure sa lettre.
  rule_which_way_story: Qui atteint l’arrivée ? Trace le chemin et entoure sa lettre.
  stars: toutes les étoiles
  any_route: Tout tracé du départ à l’arrivée qui respecte les règles est juste.
  quiz: Réponds à chaque question rencontrée et suis le chemin de la bonne réponse.
  quiz_boxes: Résous chaque case, puis prends le chemin de la bonne réponse.
  quiz_ring: Si tu tournes en rond, vérifie tes réponses.
  check_word: Les lettres de tes cases forment
  wrong_turns: Les mauvais chemins sont entre parenthèses, chacun avec la lettre de son erreur.
  quiz_listed: À chaque numéro grisé, réponds à cette question de la liste. Suis la bonne réponse.
  stones_bonds: Marche seulement sur les pierres qui font {n}.
  stones_letter: Marche seulement sur les pierres avec la lettre {letter}.
  stones_list: Marche seulement sur les pierres qui vont avec les deux premières.
  stones_multiples: Marche seulement sur les multiples de {n}.
  stones_true: Ne marche que sur les pierres qui sont justes.
  stones_steps: Va en haut, en bas ou sur le côté, et colorie ton chemin.
  trail_cover: Regarde le mot, puis cache-le. Ramasse ses lettres jusqu’à l’arrivée et écris-le.
  trail_guess: Quel est ce mot ? Ramasse ses lettres jusqu’à l’arrivée et écris-le.
  week: Semaine {n}
  also_by: D’autres livres à découvrir
  certificate: Bravo !
  certificate_text: a trouvé son chemin dans les labyrinthes de ce livre.
  progress: Mes progrès
  progress_text: Colorie le numéro de chaque labyrinthe que tu as réussi.
  time: Temps
  badge_mazes: "{n} labyrinthes"
  badge_age: Dès {n} ans
  badge_ages: "{first}–{last} ans"
  volume: Tome {n}
