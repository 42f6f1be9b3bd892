seed: 1
printer: kdp
theme: sea
color: yes
#> 4:8: error: Amazon KDP prints this stock in black ink only, so the book cannot have colour
#> hint: set 'stock: premium_colour', or 'colour: no' for line art
