# A castle: stone walls round its courtyards.
land: {relief: [flat, ledge, hill], rooms: 3, landmarks: 2}
light: [day, rosy, sunset, night]
horizon: [ramparts]
ground: {colour: ["#96cf72", "#86c67c"], specks: [tufts, flowers]}
maze: {kind: walls, finish: blocks, floor: "#fbf2dc", colour: ["#b4b2c6", "#c9b9a5", "#a9b9c9"]}
heroes: [knight, princess, prince, mage, horse, fairy, cat, mouse]
goals: [crown, treasure-chest, castle, open-book, birthday-cake, cheese-wedge, magic-wand, stone-tower]
hazards: [dragon, ghost, bat, spider]
spots: [old-key, coin, frog, gem-stone, ring, mouse]
landmarks: [stone-tower, well, fountain, old-oak]
scenery: [castle, stone-tower, evergreen-tree, deciduous-tree]
details: [rose-bush, barrel, grass-tuft]
