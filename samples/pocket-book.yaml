# A 6x9 in book for adults, as PDF/X-1a for IngramSpark, with its cover.
version: 2
template: book
title: The Long Way Round
subtitle: Eighty mazes for a quiet hour
author: Example Press
copyright: 2026 Example Press. All rights reserved.
front_matter:
  - title
  - copyright
  - {page: dedication, text: For everyone who reads the map afterwards}
  - instructions
  - contents
back_matter:
  - page: also_by
    text: |
      The Big Book of Mazes
      The Big Maze Adventure
    qr: https://example.com/mazes
cover:
  spine: 0.3in   # IngramSpark's calculator gives this for your page count
  blurb: >
    Put the phone in another room, and pick up a pencil.

    These eighty mazes begin as strolls and end as expeditions, by way of rings, honeycombs and paths that
    pass over and under each other. Each has one way through, and its answer at the back.
time_box: yes

printer: ingramspark
stock: cream
paper: 6x9in
font: DejaVu Serif
font_size: 9.5
min_cell: 3.5mm
seed: long-way

sheets:
  - chapter: Strolls
    difficulty: 4 to 5.5
    shape: [rectangle, hex, triangle, organic]
    mazes: 20
  - chapter: Rambles
    difficulty: 5 to 6
    shape: [circle, hex, rectangle]
    outline: [none, hexagon, egg, none, diamond, tree]
    mazes: 20
  - chapter: Detours
    difficulty: 5.5 to 6.5
    weave: most
    mazes: 20
  - chapter: Expeditions
    difficulty: 7 to 7.7
    mazes: 20
