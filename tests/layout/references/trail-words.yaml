version: 2
seed: references
paper: a5
trail: {words: [rabbit], clues: [It hops.]}
