seed: entrances
grid: easy
shape: [rectangle, circle, hex, triangle]
mazes_per_page: 4
sheets:
  - entrance: corners
  - entrance: sides
  - entrance: farthest
  - entrance: centre
  - entrance: random
