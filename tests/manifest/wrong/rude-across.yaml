seed: 3
grid: 2x3
trail: {items: [it, sh]}
#> 3:8: warning: read across or down the page, the letters of maze 1 spell a rude word
#> hint: use a larger grid, or write 'reroll: [1]' at the top level
