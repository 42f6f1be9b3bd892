# A railway: tracks through the country.
land: {relief: [flat, ledge, rise], rooms: 1, landmarks: 3, river: yes}
light: [day, morning, sunset]
horizon: [mountains, hills, peaks]
ground: {colour: ["#b4d96e", "#cfdc78"], specks: [tufts, flowers]}
maze: {kind: passages, finish: sleepers, tread: sleepers, floor: "#f6efe2", colour: "#96623a", edge: "#4b4f5c"}
heroes: [locomotive]
goals: [railway-station, castle, lighthouse, barn, package]
hazards: [cow, ewe, road-barrier, goat]
spots: [rabbit, package, chicken, lantern, teddy-bear]
landmarks: [windmill, cottage, barn, evergreen-tree, haystack, apple-tree]
scenery: [pine-grove, evergreen-tree, deciduous-tree, cottage, windmill]
details: [bush, ewe, sunflower, grass-tuft]
fliers: [hot-air-balloon, small-airplane]
swimmers: [duck, sailboat, swan]
