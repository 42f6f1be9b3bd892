seed: 1
cover: yes
booklet: yes
bleed: yes
#> 2:1: error: a cover needs a title
#> hint: set 'title' at the top level
#> 4:8: error: a booklet is folded and not trimmed, so it can have no bleed
#> hint: remove 'bleed' or 'booklet'
