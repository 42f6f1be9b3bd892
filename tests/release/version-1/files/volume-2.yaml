seed: volume
grid: 6x6
mazes: 3
avoid: volume-1.yaml
