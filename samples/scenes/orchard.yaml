# A scene of our own: an orchard in autumn. It starts from a built-in scene, and changes some of it.
like: garden
land: {rooms: 2, landmarks: 3}
light: [morning, sunset]
weather: [leaves, clouds]
horizon: [hills, woods]
ground: {colour: "#c2d46e", specks: [tufts, leaves]}
maze: {kind: walls, finish: stones, colour: "#b5a58f", accent: "#d9cdb8"}
heroes: [hedgehog, farmer, girl, pig]
goals: [red-apple, picnic-basket, barn]
landmarks: [apple-tree, beehive, wheelbarrow]
scenery: [apple-tree, autumn-tree]
place: in the orchard
titles: [Picking time, Under the apple trees]
