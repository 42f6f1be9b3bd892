template: book
title: A Book
author: Example Press
seed: book-arabic
front_matter: [title, copyright, belongs_to, instructions, contents]
language: ar
paper: a5
grid: easy
answers: separate
duplex: yes
sheets:
  - {chapter: One, mazes: 2}
  - {chapter: Two, title: Wheels, shape: circle, mazes: 1}
