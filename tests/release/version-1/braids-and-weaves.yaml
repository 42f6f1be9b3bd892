seed: Zoë Ελένη
grid: 12x14
sheets:
  - {braid: some, shape: [rectangle, circle, hex, triangle], mazes: 4}
  - {braid: 12.5%}
  - {braid: all, algorithm: prim}
  - {weave: some, algorithm: [backtracker, prim, kruskal, wilson, binary-tree, eller], mazes: 6}
  - {weave: all, braid: most, entrance: centre}
  - {weave: most, outline: heart}
