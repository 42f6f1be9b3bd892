version: 3
seed: 1
#> 1:10: error: this manifest is for format version 3, and this mazepress reads versions 1 to 2
#> hint: use a newer mazepress
