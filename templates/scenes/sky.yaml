# The sky: ways between banks of cloud.
land: {relief: [flat, ledge, rise, hill], rooms: 2, landmarks: 2}
light: [rosy, day, sunset, night]
weather: [rainbow, clouds]
horizon: [clouds]
ground: {colour: ["#b7a5f0", "#86c5f4", "#f5a9cf"], specks: [stars, dots]}
maze: {kind: passages, finish: tufted, floor: "#ffffff", colour: "#f1ecff", edge: "#7c68c4"}
heroes: [pegasus, small-airplane, hot-air-balloon, helicopter, dragon, fairy, seagull, cupid]
goals: [rainbow, castle, star, kite, balloon, pot-of-gold]
hazards: [dragon, pterodactyl, bat]
spots: [star, balloon, butterfly, honeybee]
landmarks: [cloud-castle, rainbow, hot-air-balloon, kite]
fliers: [balloon, seagull, kite]
scenery: [cloud-castle]
