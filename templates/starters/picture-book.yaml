# Picture book: a children's book of scenes in colour, and its cover, ready to upload to a printer.
# Build it with: mazepress build FILE. Once the proof is approved, 'mazepress lock FILE' keeps its mazes.

version: 2
template: book
title: My Maze Adventure
subtitle: Find the way on every page
author: Your name
language: {language}         # with a region, as in en-US, en-GB or de-AT
front_matter: [title, copyright, belongs_to]
back_matter: [certificate]
cover:
  blurb: Every maze is a picture, and they grow harder as you go. The answers are at the back.

printer: kdp            # or ingramspark, lulu
stock: premium colour
colour: yes             # or no, with "stock: white", for line art to colour in
bleed: yes              # the scenes run to the edge of the page
paper: 8.5x11in         # the trim size
seed: {seed}            # any word or number; keep it, and the mazes stay the same
difficulty: 2 to 4.5    # one ramp through the whole book
theme: dinosaurs        # or sea, space, pirates, unicorns...; a list; or a folder of your pictures
scene: yes              # a different one on each page
answers_per_page: 6

sheets:
  - chapter: Setting out
    mazes: 12
  - chapter: Far from home
    mazes: 12
