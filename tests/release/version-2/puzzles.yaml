version: 2
seed: puzzles
answers_per_page: 4
sheets:
  - {puzzle: [checkpoints, keys, one-way, which-way, path], mazes: 5}
  - {puzzle: [checkpoints, keys, one-way, which-way, path], mazes: 10, difficulty: 3 to 5}
  - {puzzle: [checkpoints, keys, one-way, which-way], mazes: 8, shape: [hex, circle, organic]}
  - {puzzle: [keys, which-way], mazes_per_page: 4}
  - {reveal: [heart, rabbit], mazes: 2}
