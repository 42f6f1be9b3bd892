seed: ramps
difficulty: 1 to 8
sheets:
  - {mazes: 6}
  - {difficulty: hard to easy, mazes: 4, shape: circle, algorithm: prim}
  - {mazes: 4, shape: [hex, triangle]}
  - {difficulty: 2-4.5, mazes_per_page: 4, braid: most}
  - {difficulty: 6.2, grid: 20x20, mazes: 2}
  - {difficulty: medium, outline: [heart, star], weave: most, mazes: 2}
  - {difficulty: 9.5, min_cell: 3.5}
