version: 2
seed: references
paper: a5
stones: {multiples_of: 3}
