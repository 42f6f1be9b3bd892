seed: 1
sheets:
  - {outline: heart, algorithm: binary-tree}
  - {shape: triangle, algorithm: [prim, binary-tree], mazes: 2}
#> 3:33: error: binary-tree cannot carve inside an outline: use backtracker, prim, kruskal, wilson or designer
#> 4:41: error: binary-tree cannot carve a triangle grid: use backtracker, prim, kruskal, wilson, eller or designer
