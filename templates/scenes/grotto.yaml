# A grotto: flooded tunnels in the rock under the sea bed.
land: {relief: [ledge, rise, hill], rooms: 3, landmarks: 1}
light: [underwater]
weather: [clear]
horizon: [rocks]
ground: {colour: ["#3f5f9c", "#4b5a9f", "#2f6f95"], grain: strata, specks: [pebbles, bubbles], turf: "#f2d592"}
maze: {kind: passages, finish: lumpy, tread: ripples, floor: "#d6f4f7", edge: "#1d2c58"}
heroes: [submarine, diver, octopus, mermaid, turtle, seahorse, whale, fish]
goals: [treasure-chest, pearl, crown, gem-stone, spiral-shell]
hazards: [shark, jellyfish, blowfish, crab]
spots: [starfish, coin, old-key, spiral-shell, ring]
landmarks: [crystal-garden, dinosaur-skeleton, fossil, crystal]
scenery: [coral-garden, shipwreck, seaweed, coral]
details: [starfish, spiral-shell, seaweed]
fliers: [fish, tropical-fish, jellyfish]
