version: 2
seed: 1
sheets:
  - {artwork: fox, grid: 4x4, background: no}
  - {texture: stars, grid: 2x3}
  - {texture: rays, algorithm: eller}
#> 4:15: error: the artwork 'fox' leaves too few cells of 4x4 to make a maze
#> hint: set 'background: yes', or use smaller cells or larger paper
#> 5:28: error: the texture 'stars' leaves too few cells of 2x3 to make a maze
#> hint: use smaller cells or larger paper
#> 6:32: error: eller cannot carve a flowing grid: use backtracker, prim, kruskal, wilson or designer
