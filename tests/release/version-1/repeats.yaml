seed: repeats
mazes: 24
mazes_per_page: 4
difficulty: 1
grid: 3x4
