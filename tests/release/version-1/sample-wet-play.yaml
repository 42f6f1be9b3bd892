# Spare sheets for a rainy break. It takes its look from a house style, and keeps the keys in a file apart.
template: files/house-style.yaml
title: Wet play
seed: rain
answers: separate

sheets:
  - cell: 12mm
    pages: 3
  - shape: circle
    cell: 9mm
    pages: 3
