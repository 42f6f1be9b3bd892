template: book
title: A Book
author: Example Press
seed: book-mixed-keys
front_matter: [belongs_to]
grid: 6x6
sheets:
  - {mazes: 3}
  - {orientation: landscape}
  - {paper: 11x8.5in}
  - {margin: 20}
  - {font_size: 13}
  - {page_numbers: no}
  - {font: DejaVu Serif}
  - {heading_font: DejaVu Serif}
  - {stamp: yes, wall: 1, labels: no}
  - {mazes: 2, title: Same keys}
  - {answers_per_page: 6, mazes: 2}
