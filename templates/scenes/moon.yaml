# The moon: tracks between its craters.
land: {relief: [hill, ledge, rise], rooms: 3, landmarks: 2}
light: [space]
weather: [clear]
horizon: [rocks, mesas]
ground: {colour: ["#9a9ab8", "#a79ac0"], specks: [craters, pebbles]}
maze: {kind: passages, finish: stones, floor: "#f5f4fb", colour: "#c2c1d8", edge: "#55557a"}
heroes: [moon-buggy, astronaut, space-dog, space-cat, alien, robot, baby-alien, mouse]
goals: [moon-base, rocket, flying-saucer, battery, cheese-wedge, telescope]
hazards: [furry-monster, asteroid]
spots: [star, gem-stone, battery, baby-alien]
landmarks: [radio-dish, moon-base, crystal, rock]
scenery: [radio-dish, moon-base, crystal, rock]
details: [crystal, rock]
fliers: [globe-showing-europe-africa, satellite, ringed-planet]
