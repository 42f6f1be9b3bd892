seed: 1
sheets:
  - {puzzle: one-way, grid: 3x3}
  - {puzzle: which-way, grid: 2x9}
  - {puzzle: checkpoints, grid: 2x2}
#> 3:14: error: a rectangle 3x3 has no room for a short cut and its arrow
#> hint: use more cells
#> 4:14: error: a rectangle 2x9 has no room for three starts side by side
#> hint: use more cells
#> 5:14: error: a rectangle 2x2 has no room for a loop and its checkpoints
#> hint: use more cells
