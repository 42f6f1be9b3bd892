# A treasure island: sandy paths, with the sea all round.
land: {relief: [ledge, rise, hill], coast: yes, rooms: 2, landmarks: 3}
light: [day, morning, sunset]
horizon: [sea]
ground: {colour: ["#78c658", "#66c072"], specks: [tufts, flowers], sea: "#3db3e6"}
maze: {kind: passages, finish: smooth, tread: dashes, floor: "#fdeec0", edge: "#a97b34"}
heroes: [pirate, pirate-girl, pirate-captain, explorer, parrot, monkey, crab, turtle]
goals: [treasure-chest, treasure-map, sandcastle, banana, pearl, pot-of-gold]
hazards: [crocodile, snake, scorpion, crab]
spots: [coin, spiral-shell, starfish, old-key, gem-stone]
landmarks: [skull-rock, palm-grove, waterfall, rock, palm-tree]
scenery: [palm-grove, volcano, palm-tree]
details: [starfish, spiral-shell, barrel, grass-tuft]
fliers: [seagull]
swimmers: [dolphin, turtle, fish]
