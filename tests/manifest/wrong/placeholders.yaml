title: Book {n}
subtitle: For {name}
front_matter: [title]
seed: 1
words: {answer: "Key to {titel}"}
sheets:
  - title: "{dat}: {nmae}"
    instructions: Find {word}, {pupil}, and {colour} the set {x} or {1, 2}.
  - chapter: Part {n}
    trail: {items: ["{name}", b]}
#> 1:8: warning: {n} is printed as it stands
#> hint: nothing is filled in here; to print the braces, put a space inside them
#> 2:11: warning: {name} is printed as it stands
#> hint: nothing is filled in here; to print the braces, put a space inside them
#> 5:17: warning: {titel} is printed as it stands
#> hint: did you mean {title}?
#> 7:12: warning: {dat} is printed as it stands
#> hint: did you mean {date}?
#> 7:12: warning: {nmae} is printed as it stands
#> hint: did you mean {name}?
#> 8:19: warning: {pupil} is printed as it stands
#> hint: did you mean {name}?
#> 8:19: warning: {colour} is printed as it stands
#> hint: use {n}, {name}, {first_name}, {last_name}, {word}, {group}, {week} or {date}; to print the braces, put a space inside them
#> 8:19: warning: {word} is printed as it stands, as this sheet has no trail
#> hint: add 'trail: {words: [...]}', or give the sheet other text
#> 9:14: warning: {n} is printed as it stands
#> hint: nothing is filled in here; to print the braces, put a space inside them
#> 10:12: warning: {name} is printed as it stands
#> hint: nothing is filled in here; to print the braces, put a space inside them
#> 10:12: error: the items of 'trail' would be 6.4 pt in cells of 9.53 mm, and under 7 pt is too small to read
#> hint: use shorter items, or larger cells: there is room for 17x17
