seed: 1
sheets:
  - {reveal: rabbit, grid: 10x10}
  - {reveal: {text: Elizabeth}}
#> 3:14: error: a grid of 10x10 is too coarse to reveal 'rabbit'
#> hint: 'grid: 20x20' would do
#> 4:14: error: a grid of 34x41 is too coarse to reveal 'Elizabeth'
#> hint: 'grid: 57x68' would do; its cells are 3.2 mm here, so set 'min_cell' too, or use a wider page
