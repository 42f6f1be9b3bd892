# The patterns from which a scene's title and sentences are made.
#
# {hero} is a noun of templates/nouns/ as the subject of a sentence, {hero_object} as its object, and {hero_name} by
# itself. {goal}, {hazard} and {spot} have the same three forms. {place} is one of `places`. {nickname} is the hero's own
# name, from `names`. The first letter of the result becomes a capital. A pattern is passed over where one of its blanks
# has no text.
#
# `names` maps a picture to its character's name: short, easy to read, of the noun's gender, and unlike the others. A name
# has one form and no title, as it stands beside the noun, so {nickname} goes only where the name is not inflected.
# `name_titles` are tried before `hero_titles`, and `name_sentences` before `sentences`, which serve heroes with no name.
#
# A pattern must be grammatical, and make sense, for every noun: a person, an animal or a vehicle as the hero, and any of
# those or a thing or a building as the goal. It must name nothing that may not be drawn, and no direction. `questions` ask
# the child only to look: the thing is in plain view, and may be down a dead end.

name_titles:
  - "Go, {nickname}, go!"
  - "{nickname} {place}"
  - "{nickname}’s big day"
  - "Here comes {nickname}!"
  - "{nickname} and {goal}"
  - "This way, {nickname}!"
  - "Hooray for {nickname}!"
  - "Off you go, {nickname}!"
  - "{nickname} goes exploring"
  - "Which way, {nickname}?"
  - "Ready, steady, {nickname}!"
  - "{nickname}’s big adventure"
  - "You can do it, {nickname}!"
  - "Hello, {nickname}!"
  - "Make way for {nickname}!"
  - "Come on, {nickname}!"
  - "Where to, {nickname}?"
  - "{nickname} finds the way"
  - "Good luck, {nickname}!"
  - "Let’s help {nickname}!"
  - "Look, it’s {nickname}!"
  - "Three cheers for {nickname}!"
hero_titles:
  - "{hero} {place}"
  - "A big day for {hero_object}"
  - "{hero} goes exploring"
  - "This way, {hero_name}!"
  - "{hero} finds the way"
  - "Off goes {hero}!"
  - "{hero} and {goal}"
  - "Come on, {hero_name}!"
  - "Here comes {hero}!"
  - "Hooray for {hero_object}!"
  - "Make way for {hero_object}!"
  - "Which way, {hero_name}?"
  - "Go, {hero_name}, go!"
  - "Good luck, {hero_name}!"
  - "Let’s help {hero_object}!"
  - "Hello, {hero_name}!"
goal_titles:
  - "Off to {goal_object}!"
  - "Let’s get to {goal_object}!"
  - "This way to {goal_object}!"
  - "Which way to {goal_object}?"
  - "All the way to {goal_object}"
  - "Who can reach {goal_object}?"
  - "Next stop: {goal_object}"
  - "Zigzag to {goal_object}!"
# These two are for pictures that have no nouns.
place_titles:
  - "An adventure {place}"
  - "Fun {place}"
  - "A day {place}"
  - "Twists and turns {place}"
  - "A puzzle {place}"
  - "Exploring {place}"
  - "This way and that {place}"
  - "A journey {place}"
  - "Zigzag {place}"
  - "Round and round {place}"
plain_titles:
  - "Find the way"
  - "Which way now?"
  - "Twists and turns"
  - "The long way round"
  - "Ready, steady, go!"
  - "You can do it!"
  - "A winding way"
  - "On the trail"
  - "Left or right?"
  - "One step at a time"
  - "Follow your nose"
  - "What a puzzle!"

name_sentences:
  - "Help {nickname} the {hero_name} find {goal_object}."
  - "Can you get {nickname} the {hero_name} to {goal_object}?"
  - "{nickname} the {hero_name} is off to {goal_object}. Lead the way!"
  - "Show {nickname} the {hero_name} the way to {goal_object}."
  - "This is {nickname} the {hero_name}. Which way to {goal_object}?"
  - "How can {nickname} the {hero_name} get to {goal_object}?"
  - "Take {nickname} the {hero_name} to {goal_object}!"
  - "{nickname} the {hero_name} needs your help to reach {goal_object}!"
sentences:
  - "Help {hero_object} find {goal_object}."
  - "{hero} is off to {goal_object}. Lead the way!"
  - "Show {hero_object} the way to {goal_object}."
  - "Can you get {hero_object} to {goal_object}?"
  - "How can {hero} get to {goal_object}?"
  - "{hero} needs your help to reach {goal_object}!"
  - "Take {hero_object} all the way to {goal_object}."
# The first of these that can be filled in stands in for a sentence that cannot.
plain_sentences:
  - "Can you help {hero_object} through the maze?"
  - "Can you find the way to {goal_object}?"
  - "Can you find the way through the maze?"
warnings:
  - "Watch out for {hazard_object}!"
  - "Keep away from {hazard_object}!"
  - "Don’t bump into {hazard_object}!"
  - "Look out! Mind {hazard_object}!"
questions:
  - "Can you spot {spot_object}?"
  - "Can you see {spot_object}?"
  - "Can you point to {spot_object}?"
  - "Use your eyes! Can you spot {spot_object}?"

names: {alien: Zib, ankylosaurus: Andy, ant: Annie, astronaut: Max, baby-alien: Bibble, baby-chick: Pip,
  baby-dinosaur: Dot, baby-unicorn: Twinkle, badger: Bert, basketball-player: Jay, bear: Bruno, beaver: Benny,
  beetle: Bertie, bird: Ruby, black-cat: Inky, bug: Cora, builder: Bill, bulldozer: Dudley, bus: Gus, butterfly: Bella,
  camel: Cal, cat: Misty, cement-mixer: Mick, chicken: Hetty, cow: Daisy, crab: Colin, crane-truck: Craig, cricket: Hugo,
  cyclist: Zoe, deer: Fern, diver: Dan, dog: Biscuit, dolphin: Dilly, dragon: Ember, dragonfly: Dart, duck: Dottie,
  dump-truck: Doug, elephant: Ellie, elf: Alfie, ewe: Woolly, excavator: Dex, explorer: Eva, fairy: Fay, farmer: Fred,
  fire-engine: Freda, fish: Finn, flamingo: Flo, footballer: Millie, forklift: Fitz, fox: Rusty, frog: Freddy,
  furry-monster: Fuzz, genie: Jin, ghost: Wisp, gingerbread-man: Crumb, giraffe: Gina, goat: Gerty, gorilla: Gordon,
  hedgehog: Prickle, helicopter: Hal, honeybee: Bea, horse: Honey, ice-skater: Isla, knight: Kit, lady-beetle: Lucy,
  lion: Lenny, lizard: Lizzy, locomotive: Toot, lovebird: Lulu, mage: Wilf, mammoth: Monty, mermaid: Marina, miner: Mike,
  mole: Molly, monkey: Milo, moon-buggy: Bumpy, mouse: Nibbles, mummy: Wraps, octopus: Ollie, old-woman: Betty,
  otter: Otto, owl: Olive, panda: Pan, parasaurolophus: Perry, parrot: Polly, pegasus: Sky, penguin: Penny, pig: Poppy,
  pirate: Pete, pirate-captain: Cliff, pirate-cat: Patch, pirate-cook: Sid, pirate-girl: Pearl, pirate-monkey: Mango,
  plesiosaur: Pippa, polar-bear: Polo, prince: Theo, princess: Rose, pterodactyl: Terry, rabbit: Hoppy, racing-car: Zoom,
  reindeer: Rolf, road-roller: Rolly, robot: Beep, rower: Kate, runner: Ravi, sauropod: Bo, seagull: Gully,
  seahorse: Sunny, seal: Sally, skateboarder: Zak, skeleton: Rattle, skier: Seb, small-airplane: Ace, snail: Sammy,
  snowman-without-snow: Chilly, space-cat: Nova, space-dog: Comet, spinosaurus: Spike, squirrel: Hazel, stegosaurus: Stan,
  submarine: Bubbles, swan: Sue, t-rex: Rory, teddy-bear: Button, tennis-player: Tess, tiger: Tia, toucan: Toco,
  tractor: Tad, triceratops: Tilly, tropical-fish: Ziggy, tugboat: Toby, turtle: Shelly, unicorn: Stella, vampire: Vinny,
  velociraptor: Dash, whale: Wilma, wheelchair-racer: Will, witch: Wanda, worm: Wiggle, zebra: Zara}

places:
  beach: on the beach
  building-site: on the building site
  burrow: under the ground
  castle: in the castle
  cave: in the cave
  desert: in the desert
  farm: on the farm
  forest: in the forest
  garden: in the garden
  grotto: in the deep
  island: on the island
  jungle: in the jungle
  mine: in the mine
  moon: on the moon
  ocean: at sea
  racetrack: on the track
  railway: on the railway
  reef: on the reef
  river: on the river
  ruins: in the ruins
  ship: on the ship
  sky: in the clouds
  slopes: in the snow
  snow: on the ice
  space: in space
  starbase: at the star base
  sweets: in the land of sweets
  town: in town
  volcano: among the volcanoes

scenes:
  beach: [A day at the seaside, Pebbles and sand, Sandy toes, Beside the sea]
  building-site: [Brick by brick, Hard at work, The busy building site, "Mind the walls!"]
  burrow: [The twisty burrow, Digging deep, Tunnels everywhere, The secret tunnel]
  castle: [Inside the castle walls, The secret passage, Halls and courtyards, The old stone maze]
  cave: ["Into the cave!", "Echo, echo!", Deep in the rock, The twisty cave]
  desert: [Across the desert, The sandstone maze, Hot and dusty, The rocky canyon]
  farm: [The straw bale maze, Round the farmyard, Harvest time, In and out of the bales]
  forest: [Into the woods, The winding trail, Between the trees, Deep in the woods]
  garden: [The hedge maze, Round and round the garden, Behind the hedges, The garden path]
  grotto: [The hidden grotto, "Down, down, down!", A deep dive, Bubbles in the deep]
  island: [Island adventure, "Land ahoy!", The secret island, Paths in the sand]
  jungle: [Deep in the jungle, Through the leaves, The jungle trail, "Rustle, rustle!"]
  mine: [The old mine, Shafts and tunnels, "Down the mine!", The secret shaft]
  moon: [Moon walk, "Mind the craters!", One small step, Moon dust]
  ocean: [Across the ocean, Over the waves, The wide blue sea, A long voyage]
  racetrack: ["On your marks!", Round the bend, "Zoom round the track!", Full speed ahead]
  railway: ["All aboard!", Clickety-clack, On the right track, "Full steam ahead!"]
  reef: [The coral maze, Under the sea, "Splish, splash!", Round the reef]
  river: [The winding river, Go with the flow, Along the stream, Ripples and bends]
  ruins: [Round the old ruins, The overgrown ruins, Secrets in the stones, The forgotten city]
  ship: [Below deck, Inside the big ship, "Anchors aweigh!", From deck to deck]
  sky: [Up in the clouds, Flying high, The cloud maze, High in the sky]
  slopes: [Through the snow, The snowy mountain, "Swish, swoosh!", Snowy trails]
  snow: [The ice maze, Slip and slide, "Brrr, it is cold!", Walls of ice]
  space: ["Blast off!", Among the stars, Across the galaxy, Far from home]
  starbase: [The star base, A far-off planet, The secret mission, "Welcome to the base!"]
  sweets: [The land of sweets, Sugar and stripes, A sticky puzzle, Something sweet]
  town: [Across town, "Off to town!", The busy streets, Round the corner]
  volcano: ["Mind the lava!", "Hot, hot, hot!", The valley of fire, "Rumble, rumble!"]

themes:
  animals: [Animal adventure, A wild walk, "Who goes there?", Animal antics]
  autumn: [An autumn walk, A golden day, "Crunch, crunch!", Wrap up warm]
  bugs: [Creepy-crawly trail, A tiny explorer, Small but mighty, A teeny-tiny world]
  building-sites: [A job to do, "Let’s get building!", "Clear the way!", Time for work]
  christmas: ["Merry Christmas!", "Christmas is coming!", Christmas magic, A Christmas wish, Jingle all the way]
  dinosaurs: ["Stomp, stomp, roar!", "Long, long ago", A prehistoric puzzle, Dino dash, Dino days, The lost world]
  easter: ["Happy Easter!", An Easter surprise, "Hooray for Easter!", Easter morning]
  fairy-tale: [Once upon a time, Happily ever after, A fairy-tale day, Far and far away]
  farm: [Down on the farm, A day in the country, "Busy, busy, busy!", Out in the fresh air]
  halloween: ["Trick or treat!", "Boo!", "Happy Halloween!", Hocus pocus, A spooky stroll]
  jungle: [On safari, The call of the wild, A wild adventure, The great expedition]
  pirates: ["Yo ho ho!", "Ahoy there!", "Shiver me timbers!", A pirate adventure, "Come on, me hearties!"]
  sea: [A sea adventure, "Splash and splosh!", Secrets of the sea, Making waves]
  space: ["Three, two, one!", Out of this world, A space adventure, "Hello, Earth!"]
  sport: ["Go for gold!", "Give it your best!", Time for training, "What a champion!"]
  spring: [Spring is here, A spring morning, Everything is growing, Fresh and new]
  summer: [Summer holidays, Fun in the sun, A perfect day, "Hooray for summer!"]
  unicorns: [A sprinkle of magic, Make a wish, Sparkle and shine, The enchanted way, A magical day]
  valentines-day: [Be my Valentine, With love, Best of friends, A sweet surprise]
  vehicles: [On the way, "Off we go!", A long journey, "Are we there yet?"]
  winter: [A winter walk, Frosty fun, "Hello, winter!", A chilly day]
