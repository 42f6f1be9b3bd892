seed: 1
trail: {words: ["{name}"]}
#> 2:17: error: {name} stands for a pupil's name, and this sheet has no roster
#> hint: add 'roster: [Ada, Ben]' or 'roster: class.csv'
