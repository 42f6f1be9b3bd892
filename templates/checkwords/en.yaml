# Words that a board's route may spell. Model-written, and not checked by a native speaker.
young: >
  bag bed bee box bus cap car cat cub cup fox hat hen hut jam jar jet key map mat mud net owl pan pea pen sea sky
  sun toy van web zoo bear bell bird boat book cave coat corn deer door drum farm fish frog gate kite lamb lamp
  leaf lion milk moon nest pear pond rain sand seed ship snow star swan tent tree acorn apple apron beach bench
  berry bread brick broom brush bunny chair chalk clock cloud crown daisy dance dream dress field flute glove green
  honey horse house jelly koala lemon light lunch mango melon mouse music ocean otter paint panda paper pasta peach
  piano plane plant plate puppy river robin robot salad scarf shell shirt slide smile stamp stick stone storm story
  straw swing table teddy toast towel tower train tulip wagon water wheel zebra animal basket bottle bridge bubble
  candle carrot castle cheese cherry circle circus crayon dragon flower garden jacket jungle kitten ladder lizard
  meadow mitten orange parrot pencil pillow planet pocket puppet rabbit rocket spider spring summer turtle window
  winter avocado balloon bedroom bedtime biscuit blanket blossom cabbage caravan cartoon cheetah chimney
  concert cottage country cricket crumble cupcake curtain daytime dolphin doorway drawing evening feather firefly
  fishing flowers giraffe hamster holiday ketchup kitchen lantern leopard lettuce library lobster lullaby mermaid
  morning oatmeal octopus painter pancake panther pelican penguin picture popcorn present pumpkin rainbow reading
  rooster sandals scooter seagull seaside slipper snowman sparrow sticker sunbeam sunrise sweater teacher toaster
  tractor treetop trolley trumpet unicorn village weather backpack birdbath birdseed birthday bluebell bluebird
  bookcase bookmark bookshop broccoli building campfire chestnut children chipmunk cupboard daffodil daylight
  dinosaur doorbell doorstep envelope farmyard festival firewood fishbowl flamingo football footpath fountain
  goldfish hedgehog homework honeybee kangaroo lemonade lollipop lunchbox magician mountain mushroom necklace
  notebook paintbox painting pancakes playroom playtime porridge princess raincoat raindrop reindeer sandwich
  scissors seahorse seashell shoelace slippers snowball snowdrop snowsuit sprinkle squirrel starfish sunlight
  sunshine surprise swimming tortoise treasure triangle tricycle umbrella windmill woodland adventure afternoon
  alligator astronaut beanstalk birdhouse blackbird blueberry bookmarks bookshelf breakfast bulldozer cardboard
  chameleon chocolate cranberry crocodile dandelion doorbells dragonfly excavator farmhouse fireplace fireworks
  flowerbed flowerpot footprint hedgehogs hopscotch jellybean jellyfish lunchtime marmalade milkshake moonbeams
  moonlight newspaper orchestra playhouse raindrops rainwater raspberry sandpaper scarecrow schoolbag seashells
  snowboard snowflake snowstorm spaceship spacesuit spaghetti spiderweb sprinkler staircase starlight storybook
  sunflower sunscreen telephone toadstool treehouse vegetable wallpaper waterfall wristband xylophone yesterday
  adventures basketball birdhouses blackberry blackbirds blackboard breadcrumb breadstick calculator campground
  chalkboard chameleons cheesecake chocolates clubhouses cornfields cornflakes dandelions dinnertime dishwasher
  downstairs drawbridge fairground farmhouses fireplaces flashlight flowerbeds flowerpots footprints friendship
  greenhouse helicopter houseplant jellybeans lighthouse locomotive marionette mayonnaise milkshakes motorcycle
  newspapers paintbrush peppermint pillowcase playhouses riverboats sandcastle sandwiches scarecrows schoolbook
  schoolyard shortbread snowflakes snowmobile snowstorms spaceships spiderwebs springtime sprinklers storybooks
  strawberry summertime sunflowers sweatshirt tablecloth tambourine toadstools treehouses underwater waterfalls
  watermelon wildflower windowsill wintertime wonderland xylophones blueberries breadcrumbs candlelight caterpillar
  cauliflower clothesline countryside cranberries decorations dragonflies firefighter grandfather grandmother
  grandparent houseplants hummingbird lighthouses marshmallow raspberries schoolhouse storyteller supermarket
  tambourines watermelons wheelbarrow blackberries caterpillars cheeseburger firefighters gooseberries grandparents
  hummingbirds kindergarten marshmallows paintbrushes refrigerator strawberries supermarkets thundercloud
  thunderstorm wheelbarrows
older: >
  air arc art ash bay dew elm era fir fog gem ink ion ivy jog lab oak oar orb ray row run sum tin yew zip arch atom
  beam bolt cape clay coal code cove dome dune echo fern film flax gear glen gold golf gulf harp iron isle judo
  lake lava lens mast maze mint moss nova oboe opal peak pier port reef sail surf tide tour volt wave wind zinc
  alloy amber angle arena atlas attic banjo basin birch board cabin cable canoe cargo cedar cello chart chess chord
  cliff coast comet crane creek cycle delta drama eagle earth ferry flint force forge frost glide globe gorge graph
  grove hotel index jetty kayak laser latch lever lunar magma maple marsh medal metal model motor novel oasis opera
  orbit ozone pearl pedal petal pilot pixel plain plaza polar prism quest radar radio range raven relay ridge route
  rugby scale slate solar sonar sound space spire sport stage steam steel swift tempo tenor tidal topaz torch
  track trail viola waltz yacht anchor arcade arctic aurora ballet bamboo basalt beacon bronze camera canvas canyon
  cavern chorus cinema column copper cosmos crater desert energy falcon fossil galaxy geyser glider guitar helium
  hockey island lagoon magnet marble marina melody meteor museum nebula oxygen palace photon plasma quartz rhythm
  safari sonata sphere sprint stereo stream summit tennis timber tundra tunnel valley violin voyage airport algebra
  almanac ancient archway athlete balance balcony battery bicycle biology booklet calcium capital captain caravel
  channel chapter circuit citadel climate climber coastal contour crystal current cycling cyclone density diagram
  diamond eclipse ecology element emerald equator estuary factory formula freight gallery gateway geology glacier
  granite gravity habitat harvest highway history journey kestrel kingdom magenta mansion mariner mineral monsoon
  network neutron nucleus observe octagon orbital orchard origami outpost pendant pioneer plateau polygon prairie
  printer pyramid quantum quartet railway sailing satchel science seaport shuttle skyline soprano stadium station
  stellar sunspot surfing terrace thermal thunder tornado tourist tropics turbine ukulele viaduct volcano voltage
  voyager wetland airfield airliner aquarium aqueduct aviation backdrop baseball calendar carnival causeway cellular
  chemical clarinet climbing composer compound computer concerto conifers corridor creative crescent cylinder
  daybreak diagonal diameter director discover distance division drumbeat electric electron elevator equation
  fortress fraction frontier galactic geometry gradient graphite habitats handball headland heritage highland
  hillside hydrogen inventor keyboard landmark language lifeboat magnetic mainland mandolin marathon meridian
  molecule monorail monument moorland musician nitrogen northern observer orbiting overture panorama parallel
  pavilion pendulum plankton platform platinum pressure quadrant rainfall reaction research sapphire scenario
  sculptor seascape shipyard signpost skylight snowfall souvenir spectrum stairway starship symmetry symphony
  terminal tropical twilight undersea universe velocity vertical volcanic waterway wildlife windsurf workshop
  accordion acoustics algorithm amphibian amplifier animation architect astronomy athletics avalanche badminton
  barometer biosphere blueprint boardwalk boulevard carpenter cartwheel catamaran chemistry chronicle clockwork
  coastline conductor continent courtyard crossword decathlon detective dimension discovery ecosystem electrode
  elevation equipment estuaries evaporate evergreen evolution excursion fieldwork frequency generator geography
  geologist gyroscope headlight hexagonal hibernate highlands hurricane hydraulic invention inventory labyrinth
  landscape lightning limestone magnesium magnetism magnitude marshland mechanics meteorite microchip microwave
  migration moonscape moonstone navigator nocturnal northeast northwest numerator parachute peninsula perimeter
  periscope pollinate prototype quicksand reservoir riverbank riverside sandstone satellite saxophone scientist
  sculpture seafaring snowdrift southeast southwest spotlight stargazer steamboat steamship structure submarine
  supernova telegraph temperate timetable transport triathlon turquoise velodrome viewpoint warehouse waterside
  whirlwind windstorm woodlands arithmetic astronomer atmosphere auditorium backpacker backstroke binoculars
  biological camouflage cartoonist coastguard collection conclusion conference coordinate crossroads cyberspace
  decoration dictionary ecological electrical electronic elementary equatorial escalators excavation exhibition
  expedition experiment footbridge foundation freshwater generation geological geothermal grandstand gymnastics
  headphones hemisphere houseboats hovercraft illustrate impression instrument journalism journalist landscapes
  lumberjack mechanical meteorites metropolis microphone microscope midfielder naturalist navigation orchestral
  paraglider pedestrian pentathlon percentage percussion periscopes phenomenon photograph playwright population
  prediction projection propulsion protractor reflection refraction restaurant satellites semicircle silhouette
  soundtrack spacecraft stalagmite stargazing streamline submarines supersonic technology television thermostat
  tournament trajectory transistor university vegetation volleyball waterfront waterproof waterwheel wavelength
  wilderness windsurfer accelerator agriculture archipelago arrangement astronomers atmospheric backpacking
  calligraphy cartography celebration chlorophyll combination composition coordinates destination electricity
  electronics environment equilateral equilibrium evaporation exploration germination hibernation illustrator
  marketplace mathematics measurement meteorology microscopic mountaineer mountaintop observation observatory
  orchestrate performance perspective photography planetarium pollination prehistoric programming seismograph
  spreadsheet temperature thermometer thunderclap translation transmitter ultraviolet underground windsurfing
  acceleration architecture astronomical astrophysics biodiversity cartographer championship condensation
  conservation conservatory construction experimental geographical horticulture illumination illustration
  intersection interstellar invertebrate kaleidoscope microbiology mountainside oceanography orienteering
  photographer snowboarding stratosphere transmission trigonometry
