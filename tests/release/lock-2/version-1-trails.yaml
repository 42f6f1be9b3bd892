seed: trails
sheets:
  - trail: {words: [because, FRIEND, Ελένη]}
  - {trail: {count_by: 5}, mazes_per_page: 2}
  - {trail: {count_by: 1, to: 17}, grid: 5x5, mazes: 3}
  - {trail: {items: [I, II, III, IV], decoys: [IIII, VV]}, shape: circle, rings: 4, braid: some}
  - {trail: {words: [whale]}, theme: sea, cue: word}
  - {trail: {words: [said, where]}, age: 6}
  - table: |
      Week,Words
      1,"level, people"
