# A racetrack: bends with striped kerbs.
land: {relief: [flat, ledge, rise], rooms: 1, landmarks: 3}
light: [day, morning, sunset]
horizon: [hills, city, mountains]
ground: {colour: ["#6fc25e", "#7cc866"], grain: strata, specks: [tufts]}
maze: {kind: passages, finish: stripes, tread: dashes, floor: "#eceef3", colour: "#ffffff", accent: "#ef4438", edge: "#454b5a"}
heroes: [racing-car, cyclist, runner, wheelchair-racer, skateboarder, automobile, snail, turtle]
goals: [finish-flag, trophy, podium, sports-medal]
hazards: [road-barrier, tractor, ewe]
spots: [traffic-cone, toolbox, star, balloon]
landmarks: [tent, deciduous-tree, haystack, fountain]
scenery: [deciduous-tree, tent, street-lamp]
details: [traffic-cone, bush]
fliers: [helicopter, hot-air-balloon]
