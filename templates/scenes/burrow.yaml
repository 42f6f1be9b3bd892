# A burrow: tunnels in the earth under a meadow.
land: {relief: [ledge, rise, hill], rooms: 3, landmarks: 1}
light: [day, day, morning, sunset]
weather: [clouds, clouds, rainbow, rain]
horizon: [hills, woods, pines]
ground: {colour: ["#b07843", "#a4683c", "#bd8650"], grain: strata, specks: [pebbles, dots], turf: "#6dbb45"}
maze: {kind: passages, finish: lumpy, floor: "#fbe9c4", edge: "#5b3a1e"}
heroes: [rabbit, mole, mouse, badger, hedgehog, fox, ant, squirrel]
goals: [carrot, cheese-wedge, acorn, red-apple, strawberry, birthday-cake, treasure-chest, picnic-basket]
hazards: [snake, spider, beetle, bat]
spots: [worm, lady-beetle, snail, old-key, coin, bug, bone]
landmarks: [dinosaur-skeleton, fossil, rock, bone]
scenery: [old-oak, deciduous-tree, apple-tree, flower-bed, bush]
details: [tulip, daisy, mushroom, grass-tuft, sunflower]
fliers: [butterfly, honeybee]
