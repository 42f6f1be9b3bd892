seed: 1
colours: {wall: #1b5e20, route: red}
paper: a4
#> 2:10: error: ' #' starts a comment, which hides the closing '}'
#> hint: put the value that has the # in quotes, as in "#1b5e20"
