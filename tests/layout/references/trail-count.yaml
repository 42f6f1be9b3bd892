version: 2
seed: references
paper: a5
trail: {count_by: 5, to: 40}
