version: 2
seed: references
paper: a5
scene: [jungle, castle, island, town]
mazes: 4
answers_per_page: 4
