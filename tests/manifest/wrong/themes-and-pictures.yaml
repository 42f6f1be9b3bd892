seed: 1
sheets:
  - theme: animls
  - start_image: carot
  - outline: pengiun
  - style: book
  - rating: star
#> 3:12: error: 'theme' must be none, abstract, animals, architecture, autumn, bugs, building-sites, christmas, classic, dinosaurs, easter, fairy-tale, farm, halloween, jungle, pirates, sea, space, sport, spring, summer, unicorns, valentines-day, vehicles, wildlife or winter, or the name of a .yaml file or of a folder, not 'animls'
#> hint: did you mean 'animals'?
#> 4:18: error: there is no picture called 'carot'
#> hint: did you mean 'carrot'?
#> 5:14: error: 'outline' must be diamond, egg, fish, heart, hexagon, rocket, star, tree, initial or none, a picture's name or file, or {text: A}, not 'pengiun'
#> hint: did you mean 'penguin'?
#> 6:12: error: 'style' must be lines or roads, not 'book'
#> hint: write 'template: book'
#> 7:13: error: 'rating' must be stars, not 'star'
#> hint: did you mean 'stars'?
