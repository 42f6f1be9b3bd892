version: 2
seed: references
paper: a5
quiz: {times: 7}
