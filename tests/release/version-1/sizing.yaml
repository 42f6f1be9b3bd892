seed: sizing
sheets:
  - {}
  - {mazes_per_page: 2}
  - {mazes_per_page: 4, shape: [rectangle, circle], mazes: 2}
  - {grid: hard, shape: [rectangle, circle], mazes: 2}
  - {columns: 7}
  - {cell: 10mm, shape: [rectangle, circle, hex, triangle], mazes: 4}
  - {cell: 0.375in, entrance: sides, paper: a4, margin: {left: 3cm, top: 1in}}
  - {cell: 7, mazes_per_page: 2, orientation: landscape}
  - {cell: 8, mazes_per_page: 4, paper: a3, mazes: 1}
  - {cell: 7, outline: rocket, shape: [rectangle, circle], mazes: 2}
  - {age: 3}
  - {age: 5, shape: hex}
  - {age: 7, weave: some}
  - {age: 9, paper: 6x9in}
  - {age: 6, difficulty: 3}
  - {cell: 12, instructions: Take your time., font_size: 16, start_image: files/rocket.png}
