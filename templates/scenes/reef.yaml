# A reef: walls of coral on the sand.
land: {relief: [flat, ledge, rise, hill], rooms: 2, landmarks: 2}
light: [underwater]
weather: [clear]
horizon: [rocks]
ground: {colour: ["#f2d592", "#f0cd8c"], grain: waves, specks: [pebbles, dots]}
maze: {kind: walls, finish: lumpy, floor: "#dff6fb", colour: ["#ff8a80", "#f78fc0", "#ffa45c", "#b890ee"], accent: "#fff0d0"}
heroes: [tropical-fish, turtle, seahorse, octopus, crab, dolphin, mermaid, diver]
goals: [pearl, treasure-chest, shipwreck, spiral-shell, starfish, crown]
hazards: [shark, jellyfish, blowfish]
spots: [starfish, spiral-shell, crab, coin, fish, anchor]
landmarks: [coral-garden, coral, seaweed, shipwreck, anchor]
scenery: [coral-garden, shipwreck, seaweed, coral, rock]
details: [starfish, spiral-shell, seaweed]
fliers: [fish, tropical-fish, jellyfish]
