# A star base: riveted walls on a red planet.
land: {relief: [flat, ledge, rise], rooms: 3, landmarks: 1}
light: [space]
weather: [clear]
horizon: [mesas, volcanoes]
ground: {colour: ["#d9825a", "#c9708a"], specks: [craters, pebbles]}
maze: {kind: walls, finish: studs, floor: "#eef7fa", colour: ["#5fa8c9", "#7f8fd6"], accent: "#ffe066", edge: "#28405e"}
heroes: [robot, astronaut, alien, space-dog, space-cat, baby-alien, moon-buggy, furry-monster]
goals: [rocket, battery, flying-saucer, toolbox, telescope, moon-base]
hazards: [furry-monster, alien-plant]
spots: [battery, star, hammer, gem-stone]
landmarks: [radio-dish, moon-base, telescope, crystal]
scenery: [radio-dish, alien-plant, moon-base, crystal]
details: [alien-plant, rock]
fliers: [ringed-planet, satellite, comet]
