# A forest: trails between the treetops.
land: {relief: [flat, ledge, rise, hill], rooms: 2, landmarks: 3}
light: [day, morning, sunset]
weather: [clouds, leaves]
horizon: [woods, pines]
ground: {colour: ["#357f45", "#3f8038"], specks: [leaves]}
maze: {kind: passages, finish: tufted, floor: "#faebc8", colour: ["#79c257", "#8fc94e"], accent: "#f2604a", edge: "#35682d"}
heroes: [fox, deer, squirrel, bear, hedgehog, owl, girl, elf]
goals: [acorn, honey-pot, cottage, treehouse, red-apple, toadstool-house, picnic-basket, tent]
hazards: [bear, snake, spider, badger]
spots: [mushroom, snail, lady-beetle, acorn, bird]
landmarks: [pine-grove, giant-toadstools, deciduous-tree, tree-stump, log]
scenery: [old-oak, pine-grove, evergreen-tree, deciduous-tree, bush]
details: [mushroom, fern, grass-tuft, daisy]
fliers: [butterfly]
swimmers: [duck, lily-pad]
