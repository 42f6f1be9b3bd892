names: English
words:
  start: START
  finish: FINISH
  name: Name
  date: Date
  maze: Maze {n}
  seed: seed {seed}
  answers: Answers
  answer: "Answer: {title}"
  maze_on_page: Maze on page {n}
  route_length: "{n} cells"
  only_route: the only route
  shortest_route: shortest route
  rating: Difficulty {n}/10
  answer_on_page: Answer on page {n}
  maze_range: Mazes {first}–{last}
  contents: Contents
  copyright: Copyright © {text}
  belongs_to: This book belongs to
  how_to_play: How to play
  rules: |
    Begin at the start and draw one unbroken line to the finish. You may not cross a wall.
    If you meet a dead end, go back to the last fork and try another way. A pencil is best.
  rules_bridges: "Where two paths cross, one goes under a bridge. Keep straight on: you cannot turn there."
  rules_answers: Every maze has its answer at the back of the book.
  trail_words: Collect the letters on your way to the finish, and write the word that they spell.
  trail_count: Count in steps of {n} from {first} to find the way. Write the numbers that you pass.
  trail_count_down: Count down in steps of {n} from {first} to find the way. Write the numbers that you pass.
  trail_items: Collect the right items in order on your way to the finish, and write them down.
  rule_checkpoints: Collect {things} on your way to the finish. Never go to the same place twice.
  rule_keys: A door opens only with the key of its shape. Fetch each key first. You may go back the way you came.
  rule_one_way: You may pass an arrow only in the way that it points.
  rule_path: Follow the road to the finish with your pencil. Stay between the lines.
  rule_reveal: Find the way to the finish. Then shade in every square on it. What do you see?
  rule_which_way: Only one start leads to the finish. Draw the way, and circle its letter.
  rule_which_way_story: Which {hero} reaches the {goal}? Draw the way, and circle its letter.
  stars: all the stars
  any_route: Any line from the start to the finish that keeps to the rules is right.
  quiz: Answer each question that you come to, and go the way of the right answer.
  quiz_boxes: Work out each box, and leave it by the path with the right answer.
  quiz_ring: If you go round in a ring, check your answers.
  check_word: The letters on your boxes spell
  wrong_turns: Wrong turns are in brackets, each with the letter of its mistake.
  quiz_listed: At each shaded number, answer that question from the list. Go the way of the right answer.
  stones_bonds: Step only on the stones that make {n}.
  stones_letter: Step only on the stones with the letter {letter}.
  stones_list: Step only on the stones that belong with the first two.
  stones_multiples: Step only on the multiples of {n}.
  stones_true: Step only on the stones that are right.
  stones_steps: Go up, down or sideways, and shade in your path.
  trail_cover: Look at the word, then cover it. Collect its letters on your way to the finish, and write it.
  trail_guess: Which word is this? Collect its letters on your way to the finish, and write it.
  week: Week {n}
  also_by: More books to enjoy
  certificate: Well done!
  certificate_text: has found the way through this book of mazes.
  progress: My progress
  progress_text: Colour in the number of each maze that you solve.
  time: Time
  badge_mazes: "{n} mazes"
  badge_age: Age {n}
  badge_ages: Ages {first}–{last}
  volume: Book {n}
