seed: 1
grid: 4x4
difficulty: 7
