template: files/for-five.yaml
seed: ages
sheets:
  - {mazes: 2}
  - {age: 7, weave: some, shape: [rectangle, circle], mazes: 2}
  - {age: 8, theme: sea, mazes: 2}
  - {age: 8, puzzle: [path, maze, keys], mazes: 3}
  - {age: 6, quiz: {add_to: 10}}
  - {age: 8, age_sets_level: yes}
  - {roster: files/ids.csv, grid: 9x9}
  - table: |
      Age,Age sets level
      4,
      9,y
