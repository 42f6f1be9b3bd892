seed: 1
grid: 40x40
