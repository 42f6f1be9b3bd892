seed: 1
age: 4
outline: initial
roster: [Mia, Will]
#> 3:10: warning: maze 1, for 'Mia', leaves out a piece of 16 cells that is not joined to the rest of the outline 'M'
#> hint: a maze is one piece: join the pieces, or use more cells if they meet at a narrow neck
#> 3:10: warning: maze 2, for 'Will', leaves out a piece of 8 cells that is not joined to the rest of the outline 'W'
#> hint: a maze is one piece: join the pieces, or use more cells if they meet at a narrow neck
