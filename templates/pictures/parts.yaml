# How the pictures of a theme's folder get their parts. Model-labelled.

# By the name of the folder that a picture is in.
folders:
  heroes: [heroes, hero, characters, character, start, starts]
  goals: [goals, goal, finish, finishes, prizes]
  hazards: [hazards, hazard, villains, baddies]
  spots: [spots, spot]
  landmarks: [landmarks, landmark]
  scenery: [scenery, background, backgrounds, props]
  details: [details, detail]
  fliers: [fliers, flyers, sky]
  swimmers: [swimmers]

# By the last word of its own name, if it is in no such folder. Any other picture is a hero.
things:
  goals: [acorn, apple, ball, balloon, banana, barn, basket, bone, book, box, cake, candy, carrot, castle, cave, cheese, chest,
    coin, cookie, crown, cupcake, diamond, egg, flag, flower, food, footprint, fossil, fruit, gem, gift, hat, heart,
    home, honey, house, key, leaf, map, meat, medal, mushroom, nest, planet, pot, present, pumpkin, shell, star, treasure, trophy,
    wand]
  scenery: [bush, cactus, fence, fern, grass, hill, mountain, palm, plant, rock, stone, tree, volcano]
  fliers: [cloud, moon, rainbow, sun]
