seed: 1
printer: kdp
mazes: 2
