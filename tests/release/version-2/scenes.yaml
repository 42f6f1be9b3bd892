version: 2
seed: scenes
answers_per_page: 16
sheets:
  - {scene: yes, mazes: 29}
  - {theme: dinosaurs, scene: yes, mazes: 12, difficulty: 2 to 6}
  - {theme: [pirates, sea], scene: yes, mazes: 4, age: 4}
  - {scene: [town, castle], puzzle: [checkpoints, keys, which-way, one-way, path], mazes: 5}
  - {scene: jungle, trail: {words: [parrot]}}
  - {scene: garden, shape: circle}
  - {scene: reef, mazes_per_page: 2, orientation: landscape}
  - {theme: christmas, mazes: 6}
  - {theme: [easter, farm], mazes: 4}
  - {outline: [triceratops, pirate, rabbit], mazes: 3, grid: 30x30}
