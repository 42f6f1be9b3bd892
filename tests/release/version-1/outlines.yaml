seed: outlines
shape: [rectangle, circle, hex, triangle]
mazes: 4
sheets:
  - outline: diamond
  - outline: egg
  - outline: fish
  - outline: heart
  - outline: hexagon
  - outline: rocket
  - outline: star
  - outline: tree
  - outline: files/planet.png
  - outline: files/rocket.png
  - outline: {text: A}
  - outline: {text: 8}
