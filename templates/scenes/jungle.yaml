# A jungle: paths cut through thick leaves.
land: {relief: [flat, ledge, rise], rooms: 3, landmarks: 1, river: yes}
light: [day, morning, sunset]
weather: [clouds, rain]
horizon: [jungle]
ground: {colour: ["#2f8f4e", "#2c8a62"], specks: [leaves, flowers], water: "#4cc2d9"}
maze: {kind: passages, finish: leafy, floor: "#f8ebc0", colour: "#63bf4c", edge: "#1d5e35"}
heroes: [monkey, explorer, tiger, elephant, gorilla, toucan, parrot, panda]
goals: [banana, watermelon, jungle-temple, treehouse, treasure-chest, tent]
hazards: [snake, crocodile, spider]
spots: [frog, butterfly, lizard, beetle, ant]
landmarks: [giant-leaves, waterfall, jungle-plant, fern]
scenery: [jungle-tree, jungle-temple, waterfall, palm-tree, jungle-plant]
details: [fern, grass-tuft]
fliers: [butterfly, dragonfly]
swimmers: [lily-pad, fish]
