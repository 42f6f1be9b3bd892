seed: lettering
sheets:
  - {outline: {text: 2027}, grid: 48x20, orientation: landscape}
  - {outline: initial, roster: [ada, Łucja, Ελένη], age: 7}
  - {outline: {text: R}, heading_font: DejaVu Serif, difficulty: 4}
