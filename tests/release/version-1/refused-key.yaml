seed: 1
cols: 4
