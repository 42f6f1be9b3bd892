seed: volume
grid: 6x6
mazes: 2
