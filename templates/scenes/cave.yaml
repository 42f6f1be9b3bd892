# A cave: caverns in the rock, with crystals.
land: {relief: [hill, peak, ledge], rooms: 3, landmarks: 2}
light: [day, sunset, night]
horizon: [mountains, peaks, pines]
ground: {colour: ["#6f6496", "#5f6f92", "#7d6488"], grain: strata, specks: [gems, cracks, pebbles], turf: "#8fbf6a"}
maze: {kind: passages, finish: lumpy, floor: "#f1ebfa", edge: "#2f2848"}
heroes: [explorer, bear, dragon, knight, mage, elf, boy, fox]
goals: [treasure-chest, gem-stone, pot-of-gold, honey-pot, crown, lantern]
hazards: [bat, spider, furry-monster, snake]
spots: [bone, coin, old-key, mushroom, ring, lizard]
landmarks: [crystal-garden, cave-pillars, crystal, stalagmite]
scenery: [pine-grove, waterfall, evergreen-tree, rock]
details: [mushroom, grass-tuft, fern]
