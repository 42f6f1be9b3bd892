seed: 1
spine: x
border: x
homework: x
picture: x
publisher: x
year: x
copies: x
certificate: x
group: x
skip: x
size_of: x
mragin: x
algoritm: x
#> 2:1: error: unknown key 'spine'
#> hint: write it inside 'cover', as in 'cover: {blurb: ..., spine: 0.25in}'
#> 3:1: error: unknown key 'border'
#> hint: a theme can have a frame; 'margin' keeps the edge clear
#> 4:1: error: unknown key 'homework'
#> hint: 'man mazepress' and docs/reference/keys.md list the keys
#> 5:1: error: unknown key 'picture'
#> hint: 'theme' illustrates every page, 'start_image' and 'finish_image' put pictures by the gaps, and 'outline' shapes the maze
#> 6:1: error: unknown key 'publisher'
#> hint: put it in 'copyright'; 'printer' is the service that prints the book
#> 7:1: error: unknown key 'year'
#> hint: 'age' sizes the cells for an age in years, not for a school year
#> 8:1: error: unknown key 'copies'
#> hint: print copies from the PDF; 'mazes' or 'roster' makes different ones
#> 9:1: error: unknown key 'certificate'
#> hint: it belongs to a page of your own, as in 'back_matter: [{page: certificate}]'
#> 11:1: error: unknown key 'skip'
#> hint: 'man mazepress' and docs/reference/keys.md list the keys
#> 12:1: error: unknown key 'size_of'
#> hint: 'man mazepress' and docs/reference/keys.md list the keys
#> 13:1: error: unknown key 'mragin'
#> hint: did you mean 'margin'?
#> 14:1: error: unknown key 'algoritm'
#> hint: did you mean 'algorithm'?
