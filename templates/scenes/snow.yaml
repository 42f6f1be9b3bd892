# Snow: walls of ice blocks.
land: {rooms: 2, landmarks: 2}
light: [frosty, frosty, rosy, night]
weather: [snow]
horizon: [peaks, pines]
ground: {colour: ["#dcecfa"], grain: waves, specks: [dots], water: "#7cc8ee"}
maze: {kind: walls, finish: blocks, floor: "#fdfeff", colour: ["#8fcbf0", "#9fc3f5"], edge: "#3672a8"}
heroes: [penguin, polar-bear, seal, snowman-without-snow, ice-skater, reindeer, fox, skier]
goals: [igloo, fish, sled, log-cabin, hot-beverage, mitten, carrot]
hazards: [polar-bear, furry-monster]
spots: [mitten, snowflake, bird, bell, star]
landmarks: [snowy-fir, igloo, snowman-without-snow]
scenery: [snowy-fir, snowy-fir, log-cabin]
details: [snowy-fir, sled]
swimmers: [seal, iceberg]
