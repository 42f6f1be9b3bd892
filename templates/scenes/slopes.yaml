# Ski slopes: runs down a snowy mountain.
land: {relief: [peak, rise, hill], rooms: 2, landmarks: 3}
light: [frosty, day, sunset]
weather: [snow, clouds]
horizon: [peaks]
ground: {colour: ["#80b2e4", "#92b0ea"], grain: waves, specks: [stars, dots]}
maze: {kind: passages, finish: tufted, floor: "#ffffff", colour: "#b9d6f3", edge: "#27558f"}
heroes: [skier, penguin, snowman-without-snow, polar-bear, reindeer, mammoth, rabbit, dog]
goals: [log-cabin, hot-beverage, finish-flag, sled, igloo, trophy]
hazards: [polar-bear, bear, furry-monster]
spots: [mitten, snowflake, bird, squirrel]
landmarks: [snowy-grove, snowy-fir, log-cabin, snowman-without-snow]
scenery: [snowy-grove, snowy-fir]
details: [snowy-fir, signpost]
