# The scenes that `scene: yes` takes where no theme lists any. They decide mazes, so these lists are frozen.

# For a theme of the user's own, whose heroes may be anything that walks.
any_cast: [garden, burrow, forest, jungle, cave, island, castle, desert, slopes, beach]
no_theme: [burrow, garden, town, river, railway, reef, grotto, ocean, cave, mine, castle, island, beach, jungle, forest,
  snow, slopes, space, moon, starbase, volcano, desert, farm, building-site, racetrack, sky, sweets, ruins]
