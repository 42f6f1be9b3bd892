seed: folded
paper: a5
grid: 7x7
mazes: 5
booklet: yes
answers: separate
