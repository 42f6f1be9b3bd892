seed: 1
algorithm: binary-tree
difficulty: 8
#> 3:13: error: difficulty 8 is out of reach on this page, where binary-tree makes levels from 1 to 6.1
#> hint: choose a level in that range, or change the paper, 'mazes_per_page', 'algorithm' or 'min_cell'
