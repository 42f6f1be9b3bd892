seed: 1
grid: 3x3
difficulty: 1
#> 3:13: error: difficulty 1 is out of reach of a rectangle 3x3, where backtracker makes levels from 0.4 to 0.5
#> hint: choose a level in that range, or leave the grid's size out so that it can be chosen to suit
