seed: reference
style: roads
weave: most
grid: 9x10
start_image: bus
finish_image: school
answers: none
