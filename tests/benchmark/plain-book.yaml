# A book of 100 mazes with no theme, and its cover.
version: 2
template: book
title: My Book of Mazes
subtitle: A hundred puzzles, from gentle to fiendish
author: Your name
front_matter: [title, copyright, instructions, contents]
cover:
  blurb: A hundred mazes, each a little harder than the last, with every answer at the back.
printer: kdp
paper: 8.5x11in
seed: 1
difficulty: 3 to 7
sheets:
  - {chapter: Warming up, mazes: 50}
  - {chapter: Going round in circles, shape: circle, mazes: 50}
