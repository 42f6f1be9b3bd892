# A desert: sandstone walls among the dunes.
land: {relief: [peak, ledge, flat], rooms: 2, landmarks: 2}
light: [day, sunset, morning]
weather: [clear, clouds]
horizon: [mesas, hills]
ground: {colour: ["#f0c474", "#efb877"], grain: waves, specks: [pebbles, cracks]}
maze: {kind: walls, finish: stones, floor: "#fff3d6", colour: ["#d98a52", "#cf7a58"], accent: "#e8ab6c"}
heroes: [camel, explorer, lion, lizard, mummy, genie, zebra, giraffe]
goals: [pyramid, treasure-chest, tent, palm-tree, watermelon, pot-of-gold]
hazards: [scorpion, snake]
spots: [lizard, beetle, coin, bone, gem-stone]
landmarks: [oasis, cactus-patch, cactus, rock]
scenery: [rock-arch, pyramid, cactus-patch, cactus, palm-tree]
details: [cactus, rock, grass-tuft]
