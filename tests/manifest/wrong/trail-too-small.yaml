seed: 1
grid: 30x30
trail: {items: [Mercury, Venus, Earth]}
#> 3:8: error: the items of 'trail' would be 3.7 pt in cells of 6.35 mm, and under 7 pt is too small to read
#> hint: use shorter items, or larger cells: there is room for 15x15
