# A book: a puzzle book and its cover, ready to upload to a printer.
# Build it with: mazepress build FILE. Once the proof is approved, 'mazepress lock FILE' keeps its mazes.

version: 2
template: book
title: My Book of Mazes
subtitle: Forty puzzles, from gentle to fiendish
author: Your name
language: {language}         # with a region, as in en-US, en-GB or de-AT
front_matter: [title, copyright, instructions, contents]
cover:
  blurb: Forty mazes that grow harder as you go, with every answer at the back.

printer: kdp            # or ingramspark, lulu
paper: 8.5x11in         # the trim size
seed: {seed}            # any word or number; keep it, and the mazes stay the same
difficulty: 3 to 7      # one ramp through the whole book
theme: classic          # for children: animals, space, sea...

sheets:
  - chapter: Warming up
    mazes: 20
  - chapter: Deep in the labyrinth
    mazes: 20
