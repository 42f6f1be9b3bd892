template: book
title: A Book
author: Example Press
seed: book-lulu
front_matter: [title, copyright, belongs_to, instructions, contents]
printer: lulu
paper: 8.5x11in
grid: easy
answers: next_page
answers_per_page: 1
sheets:
  - {chapter: One, mazes: 7}
  - {chapter: Two, title: Wheels, shape: circle, mazes: 6}
