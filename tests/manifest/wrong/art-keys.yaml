version: 2
seed: 1
sheets:
  - texture: whirlpool
  - texture: {}
  - texture: {parts: [waves, mixed]}
  - {artwork: fox, background: wavy}
  - {artwork: fox, quiz: {times: 7}}
  - {texture: rays, puzzle: path}
  - {texture: rays, variant: 0}
#> 4:14: error: 'texture' must be contours, whirlpools, waves, rays, ripples, spiral, swirl, wind, woodgrain, zigzag, petals, bricks, herringbone, scales, penrose, stars, mixed or none, not 'whirlpool'
#> hint: did you mean 'whirlpools'?
#> 5:14: error: this texture has no parts
#> hint: write '{parts: [waves, scales]}'
#> 6:30: error: 'parts' must be contours, whirlpools, waves, rays, ripples, spiral, swirl, wind, woodgrain, zigzag, petals, bricks, herringbone, scales, penrose or stars, not 'mixed'
#> 7:32: error: 'background' must be yes, no, contours, whirlpools, waves, rays, ripples, spiral, swirl, wind, woodgrain, zigzag, petals, bricks, herringbone, scales, penrose or stars, not 'wavy'
#> 8:6: error: this 'artwork' does not apply to a quiz puzzle, as its questions and answers need cells of one size
#> hint: remove 'artwork' from this sheet
#> 9:6: error: this 'texture' does not apply to a path puzzle, as its road is drawn freely, not through cells
#> hint: remove 'texture' from this sheet
#> 10:30: error: 'variant' must be a whole number from 1 to 999, not '0'
