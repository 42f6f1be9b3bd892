seed: alike
grid: 3x4
difficulty: 1
mazes_per_page: 4
roster: [Ada, Ben, Cy, Di, Eve]
