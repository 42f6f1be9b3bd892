# Snow: walls of ice blocks.
land: {relief: [flat, ledge, rise, hill], rooms: 2, landmarks: 2}
light: [frosty, frosty, rosy, night]
weather: [snow]
horizon: [peaks, pines]
ground: {colour: ["#dcecfa"], grain: waves, specks: [dots], water: "#7cc8ee"}
maze: {kind: walls, finish: blocks, floor: "#fdfeff", colour: ["#8fcbf0", "#9fc3f5"], edge: "#3672a8"}
heroes: [penguin, polar-bear, seal, snowman-without-snow, ice-skater, reindeer, fox, skier]
goals: [igloo, fish, sled, log-cabin, hot-beverage, mitten, carrot]
hazards: [polar-bear, furry-monster]
spots: [mitten, snowflake, bird, bell, star]
landmarks: [ice-arch, snowy-fir, igloo, snowman-without-snow]
scenery: [snowy-grove, ice-arch, snowy-fir, log-cabin]
details: [snowy-fir, sled]
swimmers: [seal, iceberg]
