version: 2
seed: references
paper: a5
outline: rocket
shape: hex
