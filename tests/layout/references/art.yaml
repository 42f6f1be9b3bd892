version: 2
seed: look
answers_per_page: 4
sheets:
  - {theme: wildlife, difficulty: 7}
  - {artwork: t-rex, age: 5}
  - {artwork: taj-mahal, texture: mixed, background: rays, colour: yes}
  - {texture: [whirlpools, penrose, scales, wind], outline: [none, heart], mazes: 4, mazes_per_page: 4}
