# How large each picture may be drawn in a scene. One that is not named goes by its group. Model-labelled.
tiny: [acorn, ant, bauble, beetle, bell, bug, butterfly, candy, chestnut, coin, cookie, cricket, dragonfly, gem-stone,
  honeybee, lady-beetle, maple-leaf, mitten, moth, mouse, mushroom, old-key, ring, snail, snowflake, spiral-shell,
  starfish, strawberry, worm]
small: [all activities, all flags, all food, all objects, all smileys, all symbols, baby-chick, bird, chin, daisy, fish,
  flower, frog, grass-tuft, leaf, leg, lily-pad, lips, lizard, parrot, ring-buoy, rose, seagull, star, teeth, thumb, toe,
  traffic-cone, tulip, wing]
middling: [all animals, all patterns, all people, all wildlife, anchor, asteroid, barrel, beehive, bench, brick-pile, comet, crystal, dinosaur-nest,
  dinosaur-skull, fossil, goal-net, haystack, jack-o-lantern, log, mine-cart, podium, pot-of-gold, pumpkin, road-barrier,
  rock, sandcastle, satellite, signpost, sled, stalagmite, street-lamp, swing, tent, treasure-chest, tree-stump,
  vertical-traffic-light, well, wheelbarrow, wrapped-gift]
tall: [all architecture, all travel, alien-plant, apple-tree, autumn-tree, bare-tree, blossom-tree, cactus, candy-cane, christmas-tree,
  coral, deciduous-tree, evergreen-tree, gingerbread-house, jungle-plant, lollipop, palm-tree, plesiosaur, seaweed,
  snowy-fir, soft-ice-cream, sunflower, whale]
grand: [cactus-patch, cargo, castle, cave-pillars, cloud-castle, coral-garden, crystal-garden, dinosaur-skeleton,
  erupting-volcano, flower-bed, giant-leaves, giant-toadstools, ice-arch, jungle-temple, jungle-tree, lava-rocks, oasis,
  old-oak, palm-grove, pine-grove, pyramid, radio-dish, rock-arch, rock-pool, rope-bridge, sea-stack, ship-mast, shipwreck,
  skull-rock, snowy-grove, tree-fern, volcano, waterfall]
