version: 2
seed: references
paper: a5
roster: [Pupil One, Pupil Two]
quiz: {add_to: 10}
marking: yes
answers: back
