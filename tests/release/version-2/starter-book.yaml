version: 2
template: book
title: My Book of Mazes
subtitle: Forty puzzles, from gentle to fiendish
author: Your name
front_matter: [title, copyright, instructions, contents]
cover:
  blurb: Forty mazes, each a little harder than the last, with every answer at the back.

printer: kdp
paper: 8.5x11in
seed: pinned
difficulty: 3 to 7

sheets:
  - chapter: Warming up
    mazes: 20
  - chapter: Going round in circles
    shape: circle
    mazes: 20
