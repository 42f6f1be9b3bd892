version: 2
seed: references
paper: a5
scene: [burrow, garden, ship, volcano]
colour: yes
mazes: 4
answers_per_page: 4
