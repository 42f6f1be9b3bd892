# Ruins: the mossy walls of a lost temple.
land: {relief: [peak, ledge, hill], rooms: 3, landmarks: 2}
light: [day, morning, sunset]
weather: [clouds, rain]
horizon: [jungle]
ground: {colour: ["#62b45a", "#56ad6a"], specks: [leaves, tufts]}
maze: {kind: walls, finish: leafy, floor: "#f9f0d6", colour: ["#b3b08c", "#c4ab83"], accent: "#56b04a"}
heroes: [explorer, monkey, tiger, gorilla, parrot, pirate-girl, mummy, panda]
goals: [jungle-temple, treasure-chest, crown, gem-stone, banana, treasure-map]
hazards: [snake, spider, scorpion, bat]
spots: [lizard, coin, frog, old-key, beetle]
landmarks: [jungle-temple, giant-leaves, jungle-plant, palm-tree]
scenery: [jungle-tree, waterfall, palm-tree, jungle-plant]
details: [fern, grass-tuft]
fliers: [butterfly]
