version: 2
seed: references
paper: a5
puzzle: checkpoints
