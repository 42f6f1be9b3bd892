# A book of art mazes for adults, in black ink for KDP, with its cover.
version: 2
template: book
title: Lost in the Picture
subtitle: Thirty-six art mazes of animals, buildings and patterns
author: Example Press
copyright: 2026 Example Press. All rights reserved.
front_matter: [title, copyright, instructions, contents]
cover:
  blurb: >
    Every maze in this book is a picture. Find your way round a tiger's stripes, up the walls of great buildings
    and through whirlpools and stars. Each has one way through, and its answer at the back.

printer: kdp
paper: 8.5x11in
seed: picture
theme: wildlife
answers_per_page: 2

sheets:
  - chapter: Wildlife
    difficulty: 6.2 to 7.2
    mazes: 12
  - chapter: Architecture
    theme: architecture
    difficulty: 6.5 to 7.3
    mazes: 12
  - chapter: Patterns
    theme: abstract
    difficulty: 6.8 to 7.5
    mazes: 12
