seed: 1
quiz: {times: 2}
grid: 50x50
#> 3:7: error: a grid of 50x50 has more than the limit of 1,600 cells for 'quiz'
#> hint: leave the grid's size out, and it will suit the text
