# A building site: new brick walls.
land: {relief: [flat, ledge, rise], rooms: 2, landmarks: 3}
light: [day, morning, sunset]
weather: [clouds, clouds, rain]
horizon: [city]
ground: {colour: ["#dcb57c", "#d2b08a"], specks: [pebbles, cracks]}
maze: {kind: walls, finish: blocks, floor: "#f8f1e4", colour: ["#e07a55", "#d9684f"], edge: "#7a3324"}
heroes: [builder, excavator, dump-truck, cement-mixer, bulldozer, crane-truck, road-roller, forklift]
goals: [unfinished-house, brick-pile, toolbox, tower-crane, wheelbarrow, hard-hat]
hazards: [road-barrier, cat, dog]
spots: [hammer, traffic-cone, hard-hat, mouse]
landmarks: [tower-crane, brick-pile, unfinished-house, wheelbarrow]
scenery: [tower-crane, unfinished-house, apartment-block]
details: [traffic-cone, brick-pile, road-barrier, barrel]
fliers: [helicopter]
