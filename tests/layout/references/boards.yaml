version: 2
seed: references
paper: a4
language: en-GB
answers_per_page: 2
steps: 5
sheets:
  - quiz: {topic: [add-fractions, squares-and-roots, two-step-equations], level: 2}
  - quiz: {topic: [tell-the-time, count-money, angles, area, shaded-fractions, ten-frames]}
    theme: farm
  - stones: {sound: s}
