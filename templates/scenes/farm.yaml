# A farm: walls of straw bales.
land: {relief: [flat, ledge, rise, hill], rooms: 3, landmarks: 2}
light: [day, morning, sunset]
weather: [clouds, clouds, rain, rainbow]
horizon: [hills, woods]
ground: {colour: ["#9bd266", "#aed668"], specks: [tufts, flowers]}
maze: {kind: walls, finish: blocks, floor: "#fdf6e3", colour: ["#f3c545", "#efb94a"], edge: "#94621c"}
heroes: [farmer, tractor, cow, pig, ewe, horse, chicken, goat]
goals: [barn, haystack, red-apple, carrot, ear-of-corn, baby-chick, windmill]
hazards: [fox, goat, honeybee]
spots: [mouse, baby-chick, snail, strawberry, lady-beetle]
landmarks: [scarecrow, haystack, apple-tree, windmill, well]
scenery: [barn, apple-tree, windmill, haystack]
details: [sunflower, grass-tuft, pumpkin, daisy]
fliers: [butterfly, honeybee]
swimmers: [duck]
