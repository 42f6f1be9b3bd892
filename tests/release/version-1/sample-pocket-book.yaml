# A 6x9 in book for adults, as PDF/X-1a for IngramSpark.
template: book
title: The Long Way Round
subtitle: Eighty mazes for a quiet hour
author: Example Press
copyright: 2026 Example Press. All rights reserved.
front_matter: [title, copyright, instructions, contents]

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
    shape: [rectangle, hex, triangle]
    algorithm: [kruskal, backtracker]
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
    difficulty: 7 to 8
    mazes: 20
