version: 2
seed: ages
sheets:
  - {age: 3}
  - {age: 4}
  - {age: 5}
  - {age: 6}
  - {age: 7}
  - {age: 8}
  - {age: 9}
  - {age: 10}
  - {age: 11}
  - {age: 12}
  - {age: 3, puzzle: path, mazes: 3}
