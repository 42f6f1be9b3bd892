version: 2
seed: 1
sheets:
  - scene: jungel
  - scene: [town, missing.yaml]
  - {scene: town, entrance: sides}
  - theme: [pirates, nowhere]
#> 4:12: error: 'scene' must be beach, building-site, burrow, castle, cave, desert, farm, forest, garden, grotto, island, jungle, mine, moon, ocean, racetrack, railway, reef, river, ruins, ship, sky, slopes, snow, space, starbase, sweets, town or volcano, or a YAML file, not 'jungel'
#> hint: did you mean 'jungle'?
#> 5:19: error: cannot read 'missing.yaml': No such file or directory
#> hint: a path starts from the folder of the file that names it
#> 7:22: error: 'theme' must be none, abstract, animals, architecture, autumn, bugs, building-sites, christmas, classic, dinosaurs, easter, fairy-tale, farm, halloween, jungle, pirates, sea, space, sport, spring, summer, unicorns, valentines-day, vehicles, wildlife or winter, or the name of a .yaml file or of a folder, not 'nowhere'
