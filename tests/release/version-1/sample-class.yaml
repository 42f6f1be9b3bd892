# A booklet for each pupil of a made-up class, to print on both sides.
title: Puzzle week
paper: a4
seed: puzzle-week
roster: files/class.csv
order: pupil
duplex: yes
answers_per_page: 6

sheets:
  - title: "{name}'s own maze"
    difficulty: 4

  - title: Spelling
    grid: 9x9
    mazes_per_page: 2
    trail: {words: [because, friend]}

  - title: The five times table
    shape: circle
    rings: 6
    trail: {count_by: 5, from: 5, to: 60}
