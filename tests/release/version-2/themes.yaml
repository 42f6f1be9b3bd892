version: 2
seed: themes
answers_per_page: 12
sheets:
  - {theme: animals, mazes: 15}
  - {theme: autumn, mazes: 15}
  - {theme: dinosaurs, mazes: 15}
  - {theme: fairy-tale, mazes: 15}
  - {theme: farm, mazes: 15}
  - {theme: sea, mazes: 15}
  - {theme: space, mazes: 15}
  - {theme: spring, mazes: 15}
  - {theme: summer, mazes: 15}
  - {theme: vehicles, mazes: 15}
  - {theme: winter, mazes: 15}
  - {theme: classic}
