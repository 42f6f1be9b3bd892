# Space: lanes between the stars.
land: {rooms: 2, landmarks: 4}
light: [space]
weather: [clear]
horizon: [none]
ground: {colour: ["#2b2670", "#222f73", "#3a2370"], specks: [stars, dots]}
maze: {kind: passages, finish: studs, floor: "#f0edff", colour: ["#7f6fe0", "#4f8fe0"], accent: "#ffe066", edge: "#b9adff"}
heroes: [rocket, flying-saucer, astronaut, space-dog, space-cat, alien, robot, baby-alien]
goals: [globe-showing-europe-africa, crescent-moon, ringed-planet, star, satellite]
hazards: [asteroid, comet, furry-monster]
spots: [star, satellite, battery, baby-alien]
landmarks: [ringed-planet, red-planet, asteroid, comet]
fliers: [ringed-planet, red-planet, satellite, comet]
