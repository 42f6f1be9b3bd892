# A term: a few weeks of worksheets, with the answers at the back.
# Build it with: mazepress build FILE. Print at 100%, not "Fit to page".

title: Our mazes
paper: letter           # or a4
seed: {seed}            # any word or number; another seed gives other mazes

sheets:
  - title: Week 1
    grid: 10x12         # columns x rows
    instructions: Draw a line from the circle to the square.

  - title: Week 2
    mazes_per_page: 4   # 1, 2 or 4
    grid: easy          # easy, medium or hard

  - title: Week 3
    shape: circle
    rings: 8
    pages: 2
