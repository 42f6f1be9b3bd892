version: 2
paper: letter
seed: pinned
answers_per_page: 4

sheets:
  - theme: fairy-tale
    puzzle: [keys, which-way, checkpoints, one-way, path, maze]
    pages: 7
    difficulty: 3 to 4.5
  - reveal: fish
    cell: 7mm
