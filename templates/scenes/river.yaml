# A river: streams that wind through a meadow.
land: {relief: [flat, ledge, rise], rooms: 3, landmarks: 2}
light: [day, morning, sunset]
weather: [clouds, rain, rainbow]
horizon: [hills, mountains, woods]
ground: {colour: ["#7fc45a", "#6dbb62"], specks: [tufts, flowers]}
maze: {kind: passages, finish: stones, tread: ripples, floor: "#d3f0fc", colour: "#d9cba6", edge: "#3b8fc4"}
heroes: [duck, frog, beaver, otter, swan, rower, turtle, flamingo]
goals: [lily-pad, nest-with-eggs, log, picnic-basket, sailboat, beach-ball, treasure-chest]
hazards: [crocodile, snake, crab]
spots: [fish, dragonfly, snail, lily-pad, coin]
landmarks: [old-oak, reeds, deciduous-tree, windmill, rock]
scenery: [waterfall, old-oak, deciduous-tree, reeds, bush]
details: [daisy, grass-tuft, tulip]
fliers: [dragonfly, butterfly]
