version: 2
template: book
title: Proof
printer: kdp
paper: 8.5x11in
seed: proof
difficulty: 2 to 4
min_cell: 2
reroll: [12]
sheets:
  - {chapter: Shapes, shape: [rectangle, circle, hex, organic], mazes: 4}
  - {chapter: Stories, theme: sea, mazes: 10}
  - {chapter: Letters, outline: {text: A}, mazes: 2, reroll: 1}
  - {chapter: Puzzles, theme: autumn, puzzle: [checkpoints, keys, which-way, one-way], mazes: 4}
  - {title: Weaves, weave: some, braid: 10%, age: 8, mazes: 4}
