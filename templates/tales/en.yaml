# The patterns from which a scene's title and sentences are made.
#
# {hero} is a noun of templates/nouns/ as the subject of a sentence, {hero_object} as its object, and {hero_name} by
# itself. {goal}, {hazard} and {spot} have the same three forms. {place} is one of `places`. The first letter of the result
# becomes a capital. A pattern is passed over where one of its blanks has no text.
#
# A pattern must be grammatical, and make sense, for every noun: a person, an animal or a vehicle as the hero, and any of
# those or a thing or a building as the goal. It must name nothing that may not be drawn, and no direction.

hero_titles:
  - "{hero} {place}"
  - "A big day for {hero_object}"
  - "{hero} goes exploring"
  - "This way, {hero_name}!"
  - "{hero} finds a way"
  - "Off goes {hero}!"
  - "{hero} and {goal}"
  - "Keep going, {hero_name}!"
  - "Here comes {hero}!"
  - "Follow that {hero_name}!"
  - "{hero} sets off"
  - "Which way, {hero_name}?"
  - "A puzzle for {hero_object}"
  - "{hero} has a plan"
  - "Nearly there, {hero_name}!"
  - "{hero} on the move"
goal_titles:
  - "Where is {goal}?"
  - "The hunt for {goal_object}"
  - "This way to {goal_object}!"
  - "In search of {goal_object}"
  - "All the way to {goal_object}"
  - "Who can find {goal_object}?"
  - "Next stop: {goal_object}"
  - "The race to {goal_object}"
# These two are for pictures that have no names.
place_titles:
  - "An adventure {place}"
  - "Lost {place}"
  - "A day {place}"
  - "Twists and turns {place}"
  - "A puzzle {place}"
  - "Exploring {place}"
  - "A surprise {place}"
  - "A journey {place}"
  - "A race {place}"
  - "Round and round {place}"
plain_titles: [Find the way, "Which way now?", Twists and turns, The long way round, "Ready, steady, go!", Nearly there,
  A winding way, On the trail, "Left or right?", One step at a time, Follow your nose, What a puzzle!]

sentences:
  - "Help {hero_object} find {goal_object}."
  - "Lead {hero_object} to {goal_object}."
  - "Show {hero_object} the way to {goal_object}."
  - "Can you get {hero_object} to {goal_object}?"
  - "{hero} is looking for {goal_object}. Draw the way."
  - "Help {hero_object} reach {goal_object}."
  - "Take {hero_object} all the way to {goal_object}."
# The first of these that can be filled in stands in for a sentence that cannot.
plain_sentences:
  - "{hero} is lost. Draw the way through the maze."
  - "Find the way to {goal_object}."
  - "Find the way through the maze."
warnings:
  - "Watch out for {hazard_object}!"
  - "Keep away from {hazard_object}!"
  - "Do not bump into {hazard_object}!"
questions:
  - "Can you spot {spot_object}?"
  - "Where is {spot} hiding?"
  - "Look for {spot_object} too."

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
  building-site: [Brick by brick, Hard at work, The busy building site, Mind the walls!]
  burrow: [The twisty burrow, Digging deep, Tunnels everywhere, The secret tunnel]
  castle: [Inside the castle walls, The secret passage, Halls and courtyards, The old stone maze]
  cave: [The crystal cave, "Echo, echo!", Deep in the rock, The glittering cavern]
  desert: [Across the desert, The sandstone maze, Hot and dusty, The rocky canyon]
  farm: [The straw bale maze, Round the farmyard, Harvest time, In and out of the bales]
  forest: [Into the woods, The winding trail, Between the trees, The secret clearing]
  garden: [The hedge maze, Round and round the garden, Behind the hedges, The garden path]
  grotto: [The hidden grotto, Under the sea bed, A deep dive, Bubbles in the deep]
  island: [Island adventure, Land ahoy!, The secret island, Paths in the sand]
  jungle: [Deep in the jungle, Through the leaves, The jungle trail, "Rustle, rustle!"]
  mine: [The old mine, Shafts and tunnels, Digging for riches, The secret shaft]
  moon: [Moon walk, Mind the craters!, One small step, Moon dust]
  ocean: [Across the ocean, Over the waves, The wide blue sea, A long voyage]
  racetrack: ["On your marks!", Round the bend, The last lap, Full speed ahead]
  railway: [All aboard!, Clickety-clack, On the right track, The end of the line]
  reef: [The coral maze, Under the sea, "Splish, splash!", Round the reef]
  river: [The winding river, Go with the flow, Along the stream, Ripples and bends]
  ruins: [The lost temple, The overgrown ruins, Secrets in the stones, The forgotten city]
  sky: [Up in the clouds, Flying high, The cloud maze, High in the sky]
  slopes: [Through the snow, The snowy mountain, "Swish, swoosh!", Snowy trails]
  snow: [The ice maze, Slip and slide, "Brrr, it is cold!", Walls of ice]
  space: [Blast off!, Among the stars, Across the galaxy, Far from home]
  starbase: [The star base, A far-off planet, The secret mission, Calling all crew!]
  sweets: [The land of sweets, Sugar and stripes, A sticky puzzle, Something sweet]
  town: [Across town, Rush hour, The busy streets, Round the corner]
  volcano: [Mind the lava!, "Hot, hot, hot!", The valley of fire, "Rumble, rumble!"]

themes:
  animals: [Paws and claws, A wild walk, "Whose tracks are these?", Animal antics]
  autumn: [An autumn walk, A golden day, "Crunch, crunch!", Wrap up warm]
  bugs: [Creepy-crawly trail, A tiny traveller, Small but mighty, Busy little bug]
  building-sites: [A job to do, Heavy lifting, Clear the way!, Time for work]
  christmas: [Merry Christmas!, "Ho, ho, ho!", The night before Christmas, A Christmas wish, Jingle all the way]
  dinosaurs: ["Stomp, stomp, roar!", "Long, long ago", A prehistoric puzzle, Dino dash, A mighty roar, The lost world]
  easter: [Happy Easter!, An Easter surprise, Hippity-hop, Easter morning]
  fairy-tale: [Once upon a time, Happily ever after, Three wishes, Far and far away]
  farm: [Up with the sun, A day in the country, Time for chores, Muddy tracks]
  halloween: [Trick or treat!, Boo!, A bump in the night, Hocus pocus, A spooky stroll]
  jungle: [On safari, The call of the wild, A wild adventure, The great expedition]
  pirates: [Yo ho ho!, Ahoy there!, Shiver me timbers!, The treasure hunt, "Aye aye, captain!"]
  sea: [A salty adventure, The tide is turning, Secrets of the sea, Making waves]
  space: ["Three, two, one!", Out of this world, A space adventure, Mission control]
  sport: [Go for gold!, The big race, Time for training, What a champion!]
  spring: [Spring is here, A spring morning, Everything is growing, Fresh and new]
  summer: [Summer holidays, Fun in the sun, A perfect day, The longest day]
  unicorns: [A sprinkle of magic, Make a wish, Sparkle and shine, The enchanted way, Sweet dreams]
  valentines-day: [Be my Valentine, With love, Best of friends, A sweet surprise]
  vehicles: [On the way, "Start your engines!", A long journey, "Are we there yet?"]
  winter: [A winter walk, Frosty fun, Jack Frost was here, A chilly day]
