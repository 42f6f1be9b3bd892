template: book
title: A Book
author: Example Press
seed: book-long-contents
front_matter: [title, contents]
paper: a6
grid: 4x4
answers: none
sheets:
  - title: The up-and-down-and-roundabout walk round the never-ending-labyrinth-of-doom number 0
  - title: The short walk round the never-ending-labyrinth-of-doom number 1
  - title: The hither-and-thither-and-yon walk round the never-ending-labyrinth-of-doom number 2
  - title: The up-and-down-and-roundabout walk round the never-ending-labyrinth-of-doom number 3
  - title: The short walk round the never-ending-labyrinth-of-doom number 4
  - title: The hither-and-thither-and-yon walk round the never-ending-labyrinth-of-doom number 5
  - title: The up-and-down-and-roundabout walk round the never-ending-labyrinth-of-doom number 6
  - title: The short walk round the never-ending-labyrinth-of-doom number 7
  - title: The hither-and-thither-and-yon walk round the never-ending-labyrinth-of-doom number 8
  - title: The up-and-down-and-roundabout walk round the never-ending-labyrinth-of-doom number 9
  - title: The short walk round the never-ending-labyrinth-of-doom number 10
  - title: The hither-and-thither-and-yon walk round the never-ending-labyrinth-of-doom number 11
  - title: The up-and-down-and-roundabout walk round the never-ending-labyrinth-of-doom number 12
  - title: The short walk round the never-ending-labyrinth-of-doom number 13
  - title: The hither-and-thither-and-yon walk round the never-ending-labyrinth-of-doom number 14
  - title: The up-and-down-and-roundabout walk round the never-ending-labyrinth-of-doom number 15
  - title: The short walk round the never-ending-labyrinth-of-doom number 16
  - title: The hither-and-thither-and-yon walk round the never-ending-labyrinth-of-doom number 17
  - title: The up-and-down-and-roundabout walk round the never-ending-labyrinth-of-doom number 18
  - title: The short walk round the never-ending-labyrinth-of-doom number 19
  - title: The hither-and-thither-and-yon walk round the never-ending-labyrinth-of-doom number 20
  - title: The up-and-down-and-roundabout walk round the never-ending-labyrinth-of-doom number 21
  - title: The short walk round the never-ending-labyrinth-of-doom number 22
  - title: The hither-and-thither-and-yon walk round the never-ending-labyrinth-of-doom number 23
  - title: The up-and-down-and-roundabout walk round the never-ending-labyrinth-of-doom number 24
  - title: The short walk round the never-ending-labyrinth-of-doom number 25
  - title: The hither-and-thither-and-yon walk round the never-ending-labyrinth-of-doom number 26
