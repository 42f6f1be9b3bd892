# The inside of a wooden sailing ship at sea.
land: {relief: ship, rooms: 2, landmarks: 1}
light: [day, morning, sunset, night]
horizon: [sea]
ground: {colour: ["#b87a45", "#a96c40"], grain: planks, sea: "#3db3e6"}
maze: {kind: passages, finish: smooth, floor: "#fdeec8", edge: "#57351a"}
heroes: [pirate, pirate-girl, pirate-captain, pirate-cook, pirate-cat, pirate-monkey, parrot, explorer]
goals: [treasure-chest, treasure-map, telescope, ship-wheel, old-key, birthday-cake]
hazards: [crab, octopus, skeleton, spider]
spots: [mouse, coin, lantern, fish, banana]
landmarks: [cargo, barrel, anchor]
scenery: [ship-mast]
details: [barrel]
fliers: [seagull]
swimmers: [dolphin, shark, fish, turtle]
