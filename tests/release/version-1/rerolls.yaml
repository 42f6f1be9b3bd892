seed: rerolls
grid: 9x9
reroll: [1, 4, 4, 7]
sheets:
  - {mazes: 3}
  - {mazes: 3, difficulty: 3, reroll: [2, 2, 2, 3]}
  - {mazes: 2, trail: {words: [cat, dog]}, reroll: 2}
  - {roster: [Ada, Ben], reroll: [2]}
  - {difficulty: 2 to 4, mazes: 3, seed: own, reroll: [1, 1, 1, 1, 1, 1, 1, 1]}
