template: book
title: A Book
author: Example Press
seed: book-ingramspark
front_matter: [title, copyright, belongs_to, instructions, contents]
printer: ingramspark
paper: 5x8in
cell: 12
gutter: 4
sheets:
  - {chapter: One, mazes: 4}
  - {chapter: Two, title: Wheels, shape: circle, mazes: 4}
