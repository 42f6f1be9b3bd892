seed: 1
sheets:
  - {puzzle: path, shape: hex}
  - {puzzle: keys, braid: some}
  - {puzzle: which-way, entrance: centre}
  - {reveal: heart, algorithm: prim}
  - {puzzle: keys, trail: {count_by: 2}}
  - {puzzle: reveal}
#> 3:20: error: this 'shape' does not apply to a path puzzle, as its road is drawn freely, not through cells
#> hint: remove 'shape' from this sheet
#> 4:20: error: this 'braid' does not apply to a keys puzzle, as more loops would give it more than one solution
#> hint: remove 'braid' from this sheet
#> 5:25: error: this 'entrance' does not apply to a which-way puzzle, as its starts stand in a row, at the top or the side
#> hint: remove 'entrance' from this sheet
#> 6:21: error: this 'algorithm' does not apply to a reveal puzzle, as its route follows its picture
#> hint: remove 'algorithm' from this sheet
#> 7:20: error: 'puzzle' and 'trail' cannot be set together, as both decide the same thing
#> hint: keep one of the two
#> 8:14: error: 'reveal' is a key of its own
#> hint: write 'reveal: "heart"', on a sheet without 'puzzle'
