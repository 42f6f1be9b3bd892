# A beach: walls of pebbles on the sand.
land: {relief: [flat, ledge, rise], rooms: 2, landmarks: 2}
light: [day, morning, sunset]
horizon: [sea]
ground: {colour: ["#f4d488"], grain: waves, specks: [dots, pebbles]}
maze: {kind: walls, finish: stones, floor: "#fff5d8", colour: ["#8fa6c4", "#a898c0"], accent: "#f5b8a0"}
heroes: [girl, boy, crab, dog, turtle, seal, flamingo, otter]
goals: [sandcastle, soft-ice-cream, beach-ball, bucket, lighthouse, picnic-basket, watermelon]
hazards: [crab, jellyfish, seagull]
spots: [starfish, spiral-shell, coin, bucket, pearl]
landmarks: [rock-pool, umbrella-on-ground, sandcastle, rowing-boat]
scenery: [palm-grove, palm-tree, umbrella-on-ground, lighthouse]
details: [starfish, spiral-shell, bucket, beach-ball]
fliers: [seagull, kite]
swimmers: [crab, starfish]
