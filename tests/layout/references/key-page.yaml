version: 2
seed: references
mazes: 4
mazes_per_page: 4
shape: [rectangle, circle, hex, triangle]
grid: easy
