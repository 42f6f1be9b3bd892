# An activity book that has every kind of puzzle, from a first pencil line to a hidden picture, with its cover.
version: 2
template: book
title: The Big Maze Adventure
subtitle: Keys, arrows, treasure and hidden pictures
author: Example Press
seed: adventure
printer: kdp
paper: 8.5x11in
front_matter: [title, copyright, belongs_to, instructions, contents]
answers_per_page: 4
back_matter: [certificate]
cover:
  blurb: >
    Find the keys, follow the arrows, gather the treasure and shade in a secret picture.

    Every chapter has a new rule to learn, and every answer is at the back.

sheets:
  - chapter: Follow the road
    theme: farm
    puzzle: path
    mazes: 4
    difficulty: 1 to 4
  - chapter: Find the way
    theme: animals
    mazes: 3
    difficulty: 2.5 to 4
  - chapter: Who gets there?
    theme: spring
    puzzle: which-way
    mazes: 3
    difficulty: 3 to 4.5
  - chapter: Collect them all
    theme: autumn
    puzzle: checkpoints
    mazes: 3
    difficulty: 3 to 4.5
  - chapter: Keys and doors
    theme: fairy-tale
    puzzle: keys
    mazes: 3
    difficulty: 3.5 to 5
  - chapter: One-way streets
    theme: vehicles
    puzzle: one-way
    mazes: 3
    difficulty: 3.5 to 5
  - chapter: Hidden pictures
    theme: sea
    reveal: [fish, dolphin, anchor]
    cell: 5.5mm
  - chapter: A bit of everything
    theme: space
    puzzle: [keys, which-way, checkpoints, one-way]
    mazes_per_page: 2
    pages: 3
    difficulty: 4 to 5
