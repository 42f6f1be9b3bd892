# A garden: clipped hedges and gravel walks.
land: {relief: [flat, ledge, rise, hill], rooms: 2, landmarks: 2}
light: [day, rosy, morning]
weather: [clouds, clouds, rainbow]
horizon: [hills, woods, ramparts]
ground: {colour: ["#a9dc76", "#b5e07c"], specks: [tufts, flowers]}
maze: {kind: walls, finish: tufted, floor: "#faeecb", colour: ["#4da943", "#3f9e52", "#63b13c"], accent: "#ffd1e3"}
heroes: [girl, boy, cat, dog, princess, prince, rabbit, old-woman]
goals: [cottage, picnic-basket, kite, birthday-cake, bone, yarn, carrot, crown, teddy-bear]
hazards: [honeybee, spider, goat, frog]
spots: [snail, lady-beetle, butterfly, bug, old-key, strawberry]
landmarks: [flower-bed, fountain, rose-bush, apple-tree, well]
scenery: [old-oak, deciduous-tree, blossom-tree, rose-bush, apple-tree]
details: [tulip, daisy, sunflower, grass-tuft]
fliers: [butterfly, honeybee]
swimmers: [swan, duck, lily-pad]
