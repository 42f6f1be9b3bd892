version: 2
seed: references
paper: a5
title: Puzzles
front_matter: [instructions]
answers: none
sheets:
  - {puzzle: [checkpoints, keys, one-way, which-way], mazes: 4, mazes_per_page: 4, grid: 8x8}
  - {weave: some, grid: 9x9}
