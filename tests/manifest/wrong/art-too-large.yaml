version: 2
seed: 1
texture: waves
grid: 400x400
#> 4:7: error: an art maze may have at most 100,000 cells
#> hint: use fewer, larger cells
