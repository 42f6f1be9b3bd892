# A town: streets with pavements, and a river to cross.
land: {relief: [flat, flat, ledge, rise], rooms: 1, landmarks: 4, river: yes}
light: [day, morning, sunset]
weather: [clouds, clouds, rain, rainbow]
horizon: [city]
ground: {colour: ["#9fd670", "#8fd07a"], specks: [tufts, flowers]}
maze: {kind: passages, tread: dashes, floor: "#eef0f4", colour: "#b9bfcb", edge: "#555d6e"}
heroes: [fire-engine, bus, automobile, ambulance, police-car, delivery-truck, cyclist, skateboarder]
goals: [school, hospital, fire-station, shop, house, railway-station]
hazards: [road-roller, excavator, road-barrier]
spots: [traffic-cone, cat, dog, soccer-ball, balloon, package]
landmarks: [house, shop, apartment-block, cottage, fountain, school, deciduous-tree]
scenery: [house, apartment-block, deciduous-tree, shop, street-lamp]
details: [bush, vertical-traffic-light, tulip]
fliers: [hot-air-balloon, helicopter, small-airplane]
swimmers: [duck, sailboat, swan, tugboat]
