seed: trails
grid: 9x9
sheets:
  - trail: {words: [because, FRIEND, Zoë, ice cream]}
  - {trail: {words: [said, was]}, mazes_per_page: 4}
  - {trail: {words: [Ελένη, שלום]}, title: "{word}", pages: 3}
  - {trail: {count_by: 5}, mazes_per_page: 2}
  - {trail: {count_by: 1, from: 5, to: 1}, braid: some, shape: hex}
  - {trail: {count_by: 7, to: 50}, shape: circle, rings: 5}
  - {trail: {count_by: 1, to: 17}, grid: 5x5}
  - {trail: {items: [I, II, III, IV], decoys: [IIII, VV, IIV]}, shape: triangle}
  - {trail: {items: [a, b, c]}, weave: all}
  - {trail: {words: [level]}, difficulty: 3.5}
