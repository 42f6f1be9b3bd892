seed: rosters
difficulty: 3
answers_per_page: 9
sheets:
  - {roster: [Ada, ZOË  Sample, ada, "Quill, Nora", ليلى], title: "{name}'s maze"}
  - {roster: files/ids.csv, mazes: 2}
  - {roster: files/bare.csv, seed: own}
  - {roster: files/dutch.csv}
  - {roster: {file: files/columns.csv, column: [Kid, Family]}, mazes_per_page: 2}
