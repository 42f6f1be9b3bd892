seed: 1
roster: [{name: Ada, group: Red}, {name: Ben, group: Bleu}, Cy]
sheets:
  - group: Red
  - group: Blue
#> 2:35: warning: 'Ben' is in the group 'Bleu', which has no sheet
#> hint: did you mean 'Blue'?
#> 2:61: warning: 'Cy' is in no group, and gets none of the groups' sheets
#> hint: use Blue or Red
#> 5:12: warning: no pupil is in the group 'Blue', so nobody gets its sheets
#> hint: did you mean 'Bleu'?
