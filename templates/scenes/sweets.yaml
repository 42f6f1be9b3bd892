# A land of sweets: walls of striped candy.
land: {relief: [flat, ledge, rise, hill], rooms: 2, landmarks: 2}
light: [rosy, morning]
weather: [clouds, rainbow]
horizon: [hills, peaks]
ground: {colour: ["#ffbfd9", "#b5ecd4", "#d9c4fa"], specks: [dots, gems]}
maze: {kind: walls, finish: stripes, floor: "#fff6e3", colour: "#ffffff", accent: "#f4557a", edge: "#a8305a"}
heroes: [gingerbread-man, girl, boy, teddy-bear, unicorn, fairy, mouse, elf]
goals: [gingerbread-house, birthday-cake, cupcake, soft-ice-cream, chocolate-box]
hazards: [furry-monster, honeybee, fox]
spots: [candy, cookie, strawberry, lollipop]
landmarks: [lollipop, cupcake, soft-ice-cream, candy-cane]
scenery: [gingerbread-house, lollipop, candy-cane, soft-ice-cream]
details: [candy, cupcake, strawberry]
fliers: [balloon]
