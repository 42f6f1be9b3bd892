# These lists say what else the library's pictures are called, and which suit a lesson.
# Under "misnamed" are the one-word names whose picture a child would call something else or could not name, so that
# a spelling sheet never shows that picture for that word. Under "synonyms" are pairs of a spelling word and a picture
# that is a fair cue for it. Under "vocabulary" are the pictures for foreign-language lessons: each has one everyday
# noun, which fits no other of them, in English, French, Spanish, German and Italian. Model-labelled.
misnamed: >
  alembic amphora ankylosaurus aquarius aries asteroid automobile avocado badminton bagel banjo bank biohazard bison
  blossom boar bookmark bouquet brick briefs bug bullseye burrito cancer capricorn cargo chestnut chipmunk cinema
  cityscape clamp cockroach coconut coffin coin collision construction cooking copyright cricket cucumber cupid
  custard customs cyclone dagger dango divide dizzy dna dodo dove droplet dumpling dvd eagle elevator ewe falafel fern
  ferry firecracker flatbread fog foggy fondue garlic gemini goblin goose guard hamsa hamster headphone headstone herb
  hibiscus hotel hyacinth infinity information joker kaaba khanda kimono label lacrosse ledger leo libra link locked
  locomotive lotus loudspeaker lovebird luggage mage mango mate megaphone memo menorah merperson metro microbe minibus
  minus moai monorail mosque mosquito multiply necktie needle oasis oden ogre olive om ophiuchus orangutan ox oyster
  pager parasaurolophus peanuts peg person pick pill pisces placard plesiosaur podium postbox printer prohibited
  pushpin radioactive ram receipt reeds registered restroom ribbon rosette rower sagittarius sake sari sauropod
  scorpio scroll seat seedling selfie shamrock shed ship shortcake skis softball sparkle sparkler sparkles spinosaurus
  stadium stalagmite station sunrise sunset supervillain sushi synagogue tamale tangerine taurus trackball train tram
  troll trolleybus tugboat unlocked velociraptor vest videocassette virgo warning wave wedding wig wireless wood zzz
synonyms: >
  aeroplane airplane, alligator crocodile, angel baby-angel, angry angry-face, asleep sleeping-face,
  beach beach-with-umbrella, biscuit cookie, bottle baby-bottle, bricks brick-pile, bulb light-bulb, bull ox,
  bumblebee honeybee, bunny rabbit, burger hamburger, cabin log-cabin, cap billed-cap, chest treasure-chest,
  circus circus-tent, city cityscape, clap clapping-hands, climb person-climbing, clover four-leaf-clover,
  cobweb spider-web, cog gear, cold cold-face, cone traffic-cone, cowboy cowboy-hat-face, cross cross-mark,
  cry crying-face, dance woman-dancing, donut doughnut, drink cup-with-straw, drop droplet,
  earth globe-showing-europe-africa, feet footprints, finger index-pointing-up, fireman firefighter, fist oncoming-fist,
  flame fire, flowers bouquet, forest pine-grove, gem gem-stone, gift wrapped-gift, glass glass-of-milk, glove gloves,
  goal goal-net, gold pot-of-gold, goldfish fish, grandma old-woman, grandpa old-man, granny old-woman,
  grasshopper cricket, happy grinning-face, hay haystack, headphones headphone, helmet hard-hat, hen chicken,
  hive beehive, island desert-island, jacket coat, jelly jam, jewel gem-stone, jigsaw puzzle-piece,
  juggle person-juggling, juice beverage-box, kennel doghouse, kitten cat, lady woman, lamb ewe,
  laugh face-with-tears-of-joy, letter envelope, light light-bulb, lightning high-voltage, loaf bread, lolly lollipop,
  lorry articulated-lorry, mat rug, meat cut-of-meat, milk glass-of-milk, money dollar-banknote, motorbike motorcycle,
  mug hot-beverage, music musical-notes, night night-with-stars, noodles steaming-bowl, orange tangerine,
  padlock locked, pail bucket, paint artist-palette, painting framed-picture, paper page-facing-up, parcel package,
  pasta spaghetti, paw paw-prints, peanut peanuts, peas pea-pod, pepper bell-pepper, phone telephone,
  piano musical-keyboard, picnic picnic-basket, picture framed-picture, plane airplane, planet ringed-planet,
  plant potted-plant, plaster adhesive-bandage, plate fork-and-knife-with-plate, plug electric-plug,
  police police-officer, policeman police-officer, pony horse, puppy dog, puzzle puzzle-piece, racket tennis,
  raindrop droplet, rhino rhinoceros, rice cooked-rice, robin bird, rope knot, run runner, sad frowning-face,
  salad green-salad, santa santa-claus, scales balance-scale, seashell spiral-shell, sign signpost, skate ice-skate,
  sleep sleeping-face, smile slightly-smiling-face, snow snowflake, sofa couch-and-lamp, soup pot-of-food,
  spaceman astronaut, spaceship flying-saucer, spanner wrench, steak cut-of-meat, stocking christmas-stocking,
  stone rock, storm cloud-with-lightning, stump tree-stump, suitcase luggage, surf person-surfing, swim person-swimming,
  swords crossed-swords, tag label, target bullseye, teacup cup, teddy teddy-bear, tick check-mark, tie necktie,
  tin can, toad frog, toadstool mushroom, tortoise turtle, tower stone-tower, track railway-track,
  treasure treasure-chest, trousers jeans, tub bath, tv television, waistcoat vest, walk person-walking, water droplet,
  wink winking-face, world globe-showing-europe-africa, write writing-hand, yawn yawning-face
vocabulary: >
  ambulance ant automobile ball banana bear bed bell belt birthday-cake boat bus butterfly camel candy carrot castle cat
  chair cheese-wedge cherry chicken clock coat cookie cow crab crocodile crown cup deciduous-tree dog
  dolphin door drum duck elephant ewe flag flower fork fox frog ghost giraffe goat hat hedgehog helicopter honey-pot
  honeybee horse hospital house jam king lady-beetle lamp leaf leg lion lips monkey mushroom octopus old-key open-book
  owl parrot pen pencil penguin pirate pumpkin queen rabbit rain red-apple red-heart ring road robot rocket school seal
  shark shirt shoe shop small-airplane snail snake sock spider spoon squirrel star strawberry swan table tiger tractor
  turtle watermelon whale witch wrapped-gift zebra
