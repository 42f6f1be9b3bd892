version: 1
seed: algorithms
grid: easy
algorithm: [backtracker, prim, kruskal, wilson, binary-tree, eller]
mazes: 6
sheets:
  - shape: rectangle
  - shape: circle
  - shape: hex
  - {shape: triangle, algorithm: [backtracker, prim, kruskal, wilson, eller], mazes: 5}
