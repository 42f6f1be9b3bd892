seed: s49
sheets:
  - {roster: [Ada, Ben], difficulty: 1, mazes: 4}
  - {roster: given-names.csv, grid: 8x8, mazes: 2}
  - {roster: short-codes.csv, trail: {words: ["{first_name}"]}, grid: 8x8}
  - {roster: two-ways.csv, grid: 8x8}
