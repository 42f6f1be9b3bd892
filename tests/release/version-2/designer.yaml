version: 2
seed: designer
shape: [rectangle, circle, hex, triangle, organic]
sheets:
  - {mazes: 5}
  - {mazes: 5, entrance: farthest, braid: some}
  - {mazes: 5, entrance: random, outline: [heart, rabbit, star]}
  - {mazes: 2, entrance: centre, shape: rectangle, weave: most}
  - {mazes: 2, entrance: sides, shape: rectangle, outline: fish, edge: cells}
  - {mazes_per_page: 4, shape: rectangle, style: roads}
  - {shape: rectangle, seed: twisted~60=600}
