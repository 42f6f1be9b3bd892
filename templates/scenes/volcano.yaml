# A volcano: paths of rock across the lava.
land: {relief: [peak, peak, ledge, rise], rooms: 2, landmarks: 2}
light: [sunset, morning]
horizon: [volcanoes]
ground: {colour: ["#f4692e", "#ee5535"], grain: waves, specks: [bubbles, dots], turf: "#6e5560"}
maze: {kind: passages, finish: stones, floor: "#f6e9dc", colour: "#6e5560", edge: "#3d2c36"}
heroes: [t-rex, triceratops, stegosaurus, dragon, explorer, velociraptor, ankylosaurus, knight]
goals: [dinosaur-nest, gem-stone, treasure-chest, baby-dinosaur, meat-on-bone, fern]
hazards: [scorpion, snake, bat]
spots: [lizard, gem-stone, bone, fossil]
landmarks: [lava-rocks, rock, stalagmite]
scenery: [tree-fern, rock-arch, palm-tree, rock]
details: [fern, rock]
fliers: [pterodactyl]
