seed: bindings
cell: 14
gutter: 0.5in
blank_backs: yes
answers_opening: yes
front_matter: [instructions]
mazes: 3
