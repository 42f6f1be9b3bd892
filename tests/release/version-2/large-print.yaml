version: 2
template: large-print
seed: large
sheets:
  - {}
  - quiz: {times: 3}
  - stones: {bonds_to: 5}
