seed: benchmark
mazes: 1000
