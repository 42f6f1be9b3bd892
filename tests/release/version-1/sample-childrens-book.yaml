# A 100-maze children's book for Amazon KDP.
template: book
title: The Big Book of Mazes
subtitle: 100 puzzles that grow with you
author: Example Press
copyright: 2026 Example Press. All rights reserved.
isbn: 978-0-00-000000-2   # a placeholder: use your own
front_matter: [title, copyright, belongs_to, instructions, contents]

printer: kdp
paper: 8.5x11in
blank_backs: yes
font_size: 13
wall: 1mm
rating: no
seed: big-book
difficulty: 2 to 6

sheets:
  - chapter: First Steps
    shape: [rectangle, hex, circle]
    mazes: 24
  - title: "Space trip {n}"
    instructions: Fly the rocket to the planet.
    shape: [rectangle, hex, triangle]
    start_image: files/rocket.png
    finish_image: files/planet.png
    mazes: 21

  - chapter: Shapes and Pictures
    outline: [egg, diamond, heart, hexagon, tree, fish, rocket, star]
    shape: [rectangle, rectangle, hex]
    mazes: 32

  - chapter: Over and Under
    instructions: Paths go under the bridges. You cannot turn there!
    weave: some
    wall: 0.7mm
    mazes: 23
