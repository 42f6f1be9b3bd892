# A children's book of 100 scenes in black ink, for Amazon KDP, with its cover.
version: 2
template: book
title: The Big Book of Mazes
subtitle: 100 puzzles that grow with you
author: Example Press
copyright: 2026 Example Press. All rights reserved.
isbn: 978-0-00-000000-2   # a placeholder: use your own
front_matter: [title, copyright, belongs_to, instructions, contents]
back_matter: [progress, certificate]
cover:
  blurb: >
    A hungry rabbit, a lost turtle and a rocket far from home all need someone with a pencil.

    The first mazes have wide paths for small hands. They grow harder through the book, until the
    final ones dive under bridges. Every maze has a page to itself, and every answer is at the back.

printer: kdp
paper: 8.5x11in
blank_backs: yes
seed: big-book
scene: yes
difficulty: 2 to 5.5

sheets:
  - {chapter: Animal Friends, theme: animals, mazes: 15}
  - {chapter: On the Farm, theme: farm, mazes: 14}
  - {chapter: Under the Sea, theme: sea, mazes: 15}
  - {chapter: Dinosaur Days, theme: dinosaurs, mazes: 14}
  - {chapter: Once Upon a Time, theme: fairy-tale, mazes: 14}
  - {chapter: Into Space, theme: space, mazes: 14}
  - chapter: Over and Under
    theme: vehicles
    instructions: Roads go under the bridges. You cannot turn there!
    weave: some
    mazes: 14
