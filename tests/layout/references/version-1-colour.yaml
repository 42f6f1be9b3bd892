seed: reference
theme: sea
colour: yes
rating: stars
mazes_per_page: 2
answers: none
