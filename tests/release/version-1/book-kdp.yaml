template: book
title: A Book
author: Example Press
seed: book-kdp
front_matter: [title, copyright, belongs_to, instructions, contents]
printer: kdp
paper: 6x9in
cell: 12
blank_backs: yes
stock: cream
sheets:
  - {chapter: One, mazes: 4}
  - {chapter: Two, title: Wheels, shape: circle, mazes: 3}
