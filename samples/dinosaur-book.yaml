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
    Ten dinosaurs have lost their way in the jungle, in the caves and among the volcanoes.

    The first mazes have wide paths for small hands, and each is a little harder than the last. Every answer is at the back.

printer: kdp
stock: premium colour
bleed: yes
paper: 8.5x11in
seed: dino
theme: dinosaurs
scene: yes
difficulty: 2 to 5
mazes: 80
answers_per_page: 6
