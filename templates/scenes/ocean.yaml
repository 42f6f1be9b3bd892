# The ocean: channels to sail between islands.
land: {rooms: 2, landmarks: 4}
light: [day, morning, sunset]
weather: [clouds, clouds, rainbow]
horizon: [sea]
ground: {colour: ["#3aa5e0", "#2fb2d6"], grain: waves, specks: [ripples]}
maze: {kind: passages, finish: tufted, tread: ripples, floor: "#e2f7fd", colour: "#93d9f5", edge: "#1d78b5"}
heroes: [sailboat, tugboat, pirate-ship, whale, dolphin, rower, seal, submarine]
goals: [desert-island, lighthouse, treasure-chest, ring-buoy, beach-ball]
hazards: [shark, octopus, jellyfish]
spots: [fish, ring-buoy, barrel, turtle, starfish]
landmarks: [sea-stack, desert-island, lighthouse, shipwreck, rock]
scenery: [desert-island, sailboat]
details: [ring-buoy]
fliers: [seagull]
