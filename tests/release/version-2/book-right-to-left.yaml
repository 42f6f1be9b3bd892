version: 2
template: book
language: ar
title: متاهات
seed: book
printer: lulu
paper: 6x9in
front_matter: [title, contents]
back_matter: [progress]
cover: yes
sheets:
  - {chapter: أ, mazes: 12, grid: 8x8}
  - {page: blank}
  - {chapter: ب, mazes: 12, shape: circle, rings: 4}
