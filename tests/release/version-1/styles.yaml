seed: styles
template: large-print
language: fr
words: {maze: "No. {n}"}
rating: yes
grid: 10x10
mazes: 2
