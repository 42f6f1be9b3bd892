seed: 1
sheets:
  - outline: haert
  - outline: A
  - outline: initial
#> 3:14: error: 'outline' must be diamond, egg, fish, heart, hexagon, rocket, star, tree, initial or none, a picture's name or file, or {text: A}, not 'haert'
#> hint: did you mean 'heart'?
#> 4:14: error: 'outline' must be diamond, egg, fish, heart, hexagon, rocket, star, tree, initial or none, a picture's name or file, or {text: A}, not 'A'
#> hint: for letters, write '{text: A}'
#> 5:14: error: this outline is a pupil's initial, and the sheet has no roster
#> hint: add 'roster', or write '{text: A}'
