# Eighty dinosaur scenes in colour, printed to the edge of the page, for Amazon KDP.
version: 2
template: book
title: Dinosaur Mazes
subtitle: Stomp, roar and find the way
author: Example Press
copyright: 2026 Example Press. All rights reserved.
front_matter: [title, copyright, belongs_to]
back_matter: [certificate]
cover:
  layout: adventure
  series: Maze Safari
  volume: 1
  badges: ["{mazes} mazes", Ages 4–8]
  blurb: >
    Rory the T. rex and his friends have lost their way in the jungle, in the caves and among the volcanoes.

    The first mazes have wide paths for small hands, and the last are a real test. Every answer is at the back.

printer: kdp
stock: premium colour
bleed: yes
paper: 8.5x11in
seed: dino
theme: dinosaurs
scene: yes
rating: no
answers_per_page: 6
sheets:
  - {chapter: Little steps, mazes: 20, difficulty: 1.5 to 2.5}
  - {chapter: Bigger strides, mazes: 20, difficulty: 2.5 to 3.3, puzzle: [maze, maze, maze, checkpoints]}
  - {chapter: Great stomps, mazes: 20, difficulty: 3.3 to 4.1, puzzle: [maze, checkpoints, maze, maze, which-way]}
  - {chapter: Mighty roars, mazes: 20, difficulty: 4.1 to 5, puzzle: [maze, keys, maze, checkpoints, maze]}
