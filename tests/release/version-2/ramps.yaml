version: 2
seed: ramps
min_cell: 3
sheets:
  - {mazes: 9, difficulty: 1 to 9}
  - {mazes: 12, difficulty: 6.5 to 6.7, shape: [rectangle, hex, circle]}
  - {mazes: 4, difficulty: 6 to 6.1, weave: some, reroll: [2]}
  - {mazes: 4, difficulty: 3 to 6, outline: [egg, tree]}
