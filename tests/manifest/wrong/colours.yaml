seed: 1
sheets:
  - colours:
      wall: #1b5e20
  - colours: {wall: nvay}
  - colours: {wall: yellow}
  - colours: {page: black}
#> 4:7: error: 'wall' has no colour
#> hint: a # starts a comment, so put the colour in quotes, as in "#1b5e20"
#> 5:21: error: 'wall' must be a colour such as navy or "#1b5e20", not 'nvay'
#> hint: did you mean 'navy'?
#> 6:14: warning: the colour of 'wall' is too pale to survive a photocopier
#> hint: choose a darker one
#> 7:14: warning: the colour of 'page' is too dark to write on
#> hint: choose a pale one
