# A class set: each pupil gets a different maze with their name on it.
# Build it with: mazepress build FILE. Print at 100%, not "Fit to page".

title: Our class
paper: letter           # or a4
seed: 271828            # any word or number; keep it, and each pupil keeps their mazes
roster: [Pupil One, Pupil Two, Pupil Three]   # or a file: class.csv
answers_per_page: 6

sheets:
  - title: "{name}'s maze"
    difficulty: 4       # 1 to 10: everyone gets the same level

  - title: Spelling
    grid: 10x10
    trail: {words: [friend]}
