seed: 1
sheets: [{page: progress}]
#> 2:1: error: these are all pages, and a pack needs a sheet of mazes
#> hint: add one, such as '- mazes: 10'
