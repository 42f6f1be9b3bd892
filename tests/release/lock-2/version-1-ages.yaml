seed: ages
age: 7
sheets:
  - {mazes: 2}
  - {mazes: 2}
  - {age: 4, shape: [rectangle, hex], weave: some, mazes: 2}
  - {age: 6, difficulty: 3}
  - {age: 9, theme: animals}
  - {puzzle: [keys, maze], mazes: 2}
  - {outline: heart, age: 10}
