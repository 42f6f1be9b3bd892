version: 2
seed: 1
texture: waves
cell: 3mm
#> 4:7: error: the narrowest passages would be 1.83 mm wide, under the least width of 2.5 mm
#> hint: use cells of at least 3.8 mm; or set 'min_cell' to accept small cells
