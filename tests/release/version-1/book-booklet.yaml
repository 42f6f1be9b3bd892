template: book
title: A Book
author: Example Press
seed: book-booklet
front_matter: [title, copyright, belongs_to, instructions, contents]
booklet: yes
paper: a5
grid: easy
sheets:
  - {chapter: One, mazes: 3}
  - {chapter: Two, title: Wheels, shape: circle, mazes: 2}
