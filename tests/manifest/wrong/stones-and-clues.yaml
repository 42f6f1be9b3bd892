seed: 1
sheets:
  - stones: {right: [a, b], wrong: [b]}
  - stones: {multiples_of: 1}
  - stones: {letter: b, bonds_to: 5}
  - {stones: {letter: b}, shape: hex}
  - trail: {words: [cat, dog], clues: [It purrs]}
#> 3:37: error: 'b' is both right and wrong
#> hint: remove it from one of the lists
#> 4:28: error: 'multiples_of' must be a whole number from 2 to 1,000, not '1'
#> 5:13: error: 'stones' takes exactly one of 'multiples_of', 'bonds_to', 'letter', 'sound', 'last_sound', 'rhymes_with', 'topic' and 'right'
#> hint: 'wrong' goes with 'right'
#> 6:27: error: this 'shape' does not apply to a stones puzzle, as it must be plain which stones are side by side
#> hint: remove 'shape' from this sheet
#> 7:40: error: this trail has 2 words and 1 clue
#> hint: give each word a clue, or '-' for none; in a table put semicolons between clues, and in a list put quotes round one that has a comma
