# Spare sheets for a rainy break. It takes its look from a house style, and keeps the keys in a file apart.
version: 2
template: house-style.yaml
title: Wet play
seed: rain
answers: separate

sheets:
  - theme: dinosaurs
    cell: 12mm
    pages: 3
  - shape: circle
    cell: 9mm
    pages: 3
