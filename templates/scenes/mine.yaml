# A mine: shafts that are propped with timber.
land: {relief: [peak, ledge, rise], rooms: 2, landmarks: 2}
light: [day, sunset, morning]
horizon: [mesas, mountains]
ground: {colour: ["#7c6a62", "#86705c"], grain: strata, specks: [gems, pebbles], turf: "#d9b56e"}
maze: {kind: passages, finish: blocks, floor: "#fdf0d0", colour: "#d09a55", edge: "#45302a"}
heroes: [miner, mole, explorer, builder, robot, badger, elf, dog]
goals: [mine-cart, gem-stone, pot-of-gold, treasure-chest, lantern]
hazards: [bat, spider, scorpion, snake]
spots: [bone, coin, hammer, lantern, hard-hat]
landmarks: [crystal-garden, dinosaur-skeleton, crystal, fossil]
scenery: [rock-arch, cactus-patch, cactus, rock, tent]
details: [barrel, grass-tuft, wheelbarrow]
