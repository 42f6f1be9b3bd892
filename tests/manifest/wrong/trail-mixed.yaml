seed: 1
sheets:
  - trail: {words: [cat], count_by: 2}
  - trail: {items: [x]}
  - trail: {words: "cat, dog"}
#> 3:12: error: a trail takes exactly one of 'words', 'pattern', 'count_by' and 'items'
#> hint: 'from' and 'to' go with 'count_by'
#> 4:12: error: this trail has nothing wrong to put down the wrong turns
#> hint: add 'decoys: [...]' that differ from its items
#> 5:20: error: 'words' must be a list, not 'cat, dog'
#> hint: put it in square brackets, with commas between: [cat, dog]
