count: 3
per_page: 2
cols: 10
size: 10x10
solutions: back
defaults:
  paper: a4
algoritm: prim
zebra: 1
#> 1:1: error: unknown key 'count'
#> hint: did you mean 'mazes'?
#> 2:1: error: unknown key 'per_page'
#> hint: did you mean 'mazes_per_page'?
#> 3:1: error: unknown key 'cols'
#> hint: did you mean 'columns'?
#> 4:1: error: unknown key 'size'
#> hint: did you mean 'grid'?
#> 5:1: error: unknown key 'solutions'
#> hint: did you mean 'answers'?
#> 6:1: error: unknown key 'defaults'
#> hint: write these keys at the top level, where they are the defaults for every sheet
#> 8:1: error: unknown key 'algoritm'
#> hint: did you mean 'algorithm'?
#> 9:1: error: unknown key 'zebra'
#> hint: 'man mazepress' and docs/reference/keys.md list the keys
