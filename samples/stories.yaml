# Picture mazes: scenes, built-in themes, a scene and a theme of our own, and pictures chosen one by one.
version: 2
title: Story mazes
paper: a4
seed: stories
answers_per_page: 12

sheets:
  - {theme: pirates, scene: yes, colour: yes, mazes: 2}
  - {scene: [burrow, garden], age: 5, mazes: 2}
  - {scene: scenes/orchard.yaml, colour: yes, mazes_per_page: 2}

  - {theme: animals, mazes: 2}
  - {theme: sea, colour: yes, mazes: 2, rating: stars}
  - {theme: space, mazes_per_page: 2, difficulty: 3}
  - {theme: themes/woods.yaml, colour: yes, mazes: 2}

  - title: Over and under
    style: roads
    weave: most
    grid: 10x10
    start_image: bus
    finish_image: school

  - title: B is for bear
    outline: {text: B}
    shape: hex
    grid: 12x15
    start_image: teddy bear
    finish_image: 🍯

  - title: Rings in a leaf
    outline: pictures/leaf.jpg
    shape: circle
    rings: 10

  - {theme: classic}
