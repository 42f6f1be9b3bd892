version: 2
seed: references
paper: a5
theme: sea
colour: yes
puzzle: checkpoints
