seed: booklets
grid: 6x6
order: pupil
duplex: yes
roster: [Ada, Ben, Cy]
reroll: [3]
sheets:
  - {roster: none, title: For everyone}
  - {pages: 2}
  - {roster: [Cy, Di], mazes_per_page: 2}
  - {roster: none}
