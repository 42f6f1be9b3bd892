seed: 1
grid: 7x7
sheets:
  - trail: {items: [a, b, c], decoys: ["{word}", x]}
  - trail: {words: ["{nmae}"]}
#> 4:40: warning: the decoy '{word}' is printed as it stands
#> hint: nothing is filled in here
#> 5:21: warning: {nmae} is printed as it stands
#> hint: did you mean {name}?
