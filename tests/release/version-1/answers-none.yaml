seed: answers
grid: 5x5
answers: none
duplex: yes
sheets:
  - {mazes: 2}
  - {answers: none}
  - {mazes: 3, mazes_per_page: 2, paper: a4}
