seed: 1
sheets:
  - {quiz: {times: 2}, grid: 3x3}
  - {stones: {bonds_to: 5}, grid: 2x2}
#> 3:12: error: a rectangle 3x3 has no room for two questions and their answers
#> hint: use more cells
#> 4:14: error: a rectangle 2x2 has no room for a path of stones
#> hint: use more cells
