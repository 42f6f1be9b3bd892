version: 2
seed: lessons
sheets:
  - quiz: {times: 7}
  - quiz: {questions: [What is half of ten? = 5, sky = blue, grass = green]}
  - stones: {bonds_to: 10}
  - stones: {letter: b}
  - trail: {words: [said, house]}
  - trail: {count_by: 5, to: 40}
