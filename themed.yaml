seed: benchmark
theme: animals
mazes: 100
