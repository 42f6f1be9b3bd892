# Model-written, and not checked by a native speaker. en.yaml explains this file.

name_titles:
  - "¡Vamos, {nickname}, vamos!"
  - "{nickname} {place}"
  - "El gran día de {nickname}"
  - "¡Aquí llega {nickname}!"
  - "{nickname} y el gran laberinto"
  - "¡Por aquí, {nickname}!"
  - "¡Viva {nickname}!"
  - "¡En marcha, {nickname}!"
  - "{nickname} sale a explorar"
  - "¿Por dónde, {nickname}?"
  - "¡Un, dos, tres, {nickname}!"
  - "La aventura de {nickname}"
  - "¡Tú puedes, {nickname}!"
  - "¡Hola, {nickname}!"
  - "¡Paso, que viene {nickname}!"
  - "¡Ánimo, {nickname}!"
  - "¿Adónde vas, {nickname}?"
  - "{nickname} busca {goal_object}"
  - "¡Buena suerte, {nickname}!"
  - "¡Ayudemos a {nickname}!"
  - "¡Mira, es {nickname}!"
hero_titles:
  - "{hero} {place}"
  - "Un gran día para {hero}"
  - "{hero} sale a explorar"
  - "¡Por aquí, {hero_name}!"
  - "{hero} encuentra el camino"
  - "¿Adónde va {hero}?"
  - "{hero} busca {goal_object}"
  - "¡Ánimo, {hero_name}!"
  - "¡Aquí llega {hero}!"
  - "De viaje con {hero}"
  - "¡En marcha, {hero_name}!"
  - "¿Por dónde vamos, {hero_name}?"
  - "¡Viva {hero}!"
  - "¡Buena suerte, {hero_name}!"
  - "¡Hola, {hero_name}!"
  - "{hero} va de paseo"
goal_titles:
  - "¿Cómo llegar hasta {goal}?"
  - "¡Vamos a buscar {goal_object}!"
  - "¡En marcha hacia {goal}!"
  - "En zigzag hasta {goal}"
  - "El camino hasta {goal}"
  - "¿Quién llega hasta {goal}?"
  - "Próxima parada: {goal}"
  - "¡Vamos hasta {goal}!"
place_titles:
  - "Una aventura {place}"
  - "Un paseo {place}"
  - "Un día {place}"
  - "Vueltas y más vueltas {place}"
  - "Un enigma {place}"
  - "De expedición {place}"
  - "En zigzag {place}"
  - "¡A jugar {place}!"
  - "De aquí para allá {place}"
  - "Un gran reto {place}"
plain_titles:
  - "Encuentra el camino"
  - "¿Y ahora por dónde?"
  - "Vueltas y más vueltas"
  - "El camino más largo"
  - "¡Preparados, listos, ya!"
  - "¡Tú puedes!"
  - "En zigzag"
  - "Tras la pista"
  - "¿Izquierda o derecha?"
  - "Pasito a pasito"
  - "¡Abre bien los ojos!"
  - "¡Menudo lío!"

name_sentences:
  - "Ayuda a {nickname}, {hero}, a encontrar {goal_object}."
  - "¿Puedes llevar a {nickname}, {hero}, hasta {goal}?"
  - "{nickname}, {hero}, busca {goal_object}. ¿Le ayudas?"
  - "Guía a {nickname}, {hero}, hasta {goal}."
  - "¡Aquí está {nickname}, {hero}! ¿Cómo llegará hasta {goal}?"
  - "¿Cómo puede llegar {nickname}, {hero}, hasta {goal}?"
  - "¡Acompaña a {nickname}, {hero}, hasta {goal}!"
  - "{nickname}, {hero}, te necesita para llegar hasta {goal}."
sentences:
  - "{hero} necesita tu ayuda para encontrar {goal_object}."
  - "¡Lleva {hero_object} hasta {goal}!"
  - "{hero} quiere encontrar {goal_object}. ¡Enséñale el camino!"
  - "¿Puedes llevar {hero_object} hasta {goal}?"
  - "{hero} busca {goal_object}. ¿Le ayudas?"
  - "Guía {hero_object} hasta {goal}."
  - "¿Cómo puede llegar {hero} hasta {goal}?"
plain_sentences:
  - "{hero} quiere cruzar el laberinto. ¿Le ayudas?"
  - "¿Sabes llegar hasta {goal}?"
  - "¿Puedes cruzar el laberinto?"
warnings:
  - "¡Cuidado con {hazard}!"
  - "¡Esquiva {hazard_object}!"
  - "¡No choques con {hazard}!"
  - "¡Ojo con {hazard}!"
questions:
  - "¿Ves {spot_object}?"
  - "¿Puedes ver {spot_object} en el dibujo?"
  - "¿Puedes señalar {spot_object}?"
  - "¡Mira bien! ¿Ves {spot_object}?"

names: {alien: Zip, ankylosaurus: Anselmo, ant: Hilda, astronaut: Álex, baby-alien: Pipo, baby-chick: Pío,
  baby-dinosaur: Dinito, baby-unicorn: Lucero, badger: Teo, basketball-player: Bruno, bear: Óscar, beaver: Casio,
  beetle: Quique, bird: Pepín, black-cat: Carbón, bug: Olga, builder: Paco, bulldozer: Bernardo, bus: Beto,
  butterfly: Marina, camel: Camilo, cat: Michi, cement-mixer: Herminia, chicken: Gala, cow: Lola, crab: Curro,
  crane-truck: Gustavo, cricket: Saúl, cyclist: Celia, deer: Ciro, diver: Blas, dog: Toby, dolphin: Delfo, dragon: Dante,
  dragonfly: Lila, duck: Pancho, dump-truck: Víctor, elephant: Eloy, elf: Dudo, ewe: Lana, excavator: Eva, explorer: Elena,
  fairy: Alba, farmer: Ramón, fire-engine: Fermín, fish: Pepe, flamingo: Fabio, footballer: Fátima, forklift: Carla,
  fox: Zacarías, frog: Rita, furry-monster: Peludo, genie: Genaro, ghost: Fito, gingerbread-man: Canelo, giraffe: Jimena,
  goat: Clara, gorilla: Goyo, hedgehog: Enzo, helicopter: Héctor, honeybee: Bea, horse: Trote, ice-skater: Paula,
  knight: Rodrigo, lady-beetle: Mari, lion: León, lizard: Lupe, locomotive: Tito, lovebird: Amorín, mage: Mauro,
  mammoth: Manolo, mermaid: Coral, miner: Mateo, mole: Tomás, monkey: Momo, moon-buggy: Lunito, mouse: Rafa, mummy: Mimí,
  octopus: Pablo, old-woman: Carmen, otter: Nuria, owl: Bartolo, panda: Pao, parasaurolophus: Perico, parrot: Lolo,
  pegasus: Nimbo, penguin: Pingo, pig: Chencho, pirate: Pedro, pirate-captain: Nando, pirate-cat: Bigotes,
  pirate-cook: Fideo, pirate-girl: Perla, pirate-monkey: Coco, plesiosaur: Plinio, polar-bear: Copo, prince: Felipe,
  princess: Sofía, pterodactyl: Tadeo, rabbit: Nico, racing-car: Turbo, reindeer: Rubén, road-roller: Aurora, robot: Robi,
  rower: Pili, runner: Carlos, sauropod: Braulio, seagull: Gabi, seahorse: Calixto, seal: Flora, skateboarder: Iker,
  skeleton: Huesitos, skier: Esteban, small-airplane: Abel, snail: Caco, snowman-without-snow: Nevado, space-cat: Astro,
  space-dog: Cosmo, spinosaurus: Espino, squirrel: Adela, stegosaurus: Ernesto, submarine: Simón, swan: Ciriaco,
  t-rex: Tino, teddy-bear: Mimo, tennis-player: Teresa, tiger: Tristán, toucan: Tuco, tractor: Toño, triceratops: Trino,
  tropical-fish: Rayitas, tugboat: Remo, turtle: Tula, unicorn: Ulises, vampire: Valentín, velociraptor: Veloz,
  whale: Berta, wheelchair-racer: Adrián, witch: Brisa, worm: Gusi, zebra: Zoe}

places:
  beach: en la playa
  building-site: en la obra
  burrow: bajo tierra
  castle: en el castillo
  cave: en la cueva
  desert: en el desierto
  farm: en la granja
  forest: en el bosque
  garden: en el jardín
  grotto: en las profundidades
  island: en la isla
  jungle: en la selva
  mine: en la mina
  moon: en la Luna
  ocean: en el mar
  racetrack: en la pista
  railway: en las vías
  reef: en el arrecife
  river: en el río
  ruins: entre las ruinas
  ship: en el barco
  sky: entre las nubes
  slopes: en la nieve
  snow: sobre el hielo
  space: en el espacio
  starbase: en la base espacial
  sweets: en el país de los dulces
  town: en la ciudad
  volcano: entre volcanes

scenes:
  beach: [Un día de playa, Arena y piedrecitas, Con los pies en la arena, A la orilla del mar]
  building-site: [Ladrillo a ladrillo, "¡Manos a la obra!", Una obra muy grande, "¡Cuidado con los muros!"]
  burrow: [La madriguera enredada, Cava que te cava, Túneles por todas partes, El túnel secreto]
  castle: [Tras las murallas, El pasadizo secreto, Patios y salones, El laberinto de piedra]
  cave: ["¡A la cueva!", "¡Eco, eco!", En el corazón de la roca, La cueva de las mil curvas]
  desert: [A través del desierto, Entre las dunas, "¡Qué calor!", El gran cañón]
  farm: [El laberinto de paja, Una vuelta por la granja, Tiempo de cosecha, Entre pacas de paja]
  forest: [Bosque adentro, El sendero de las mil curvas, Entre los árboles, En lo hondo del bosque]
  garden: [El laberinto de setos, Una vuelta por el jardín, Detrás de los setos, El caminito del jardín]
  grotto: [La gruta escondida, "¡Abajo, más abajo!", "¡A bucear!", "¡Glu, glu, glu!"]
  island: [La isla misteriosa, "¡Tierra a la vista!", La isla secreta, Caminos de arena]
  jungle: [En plena selva, Entre las hojas, La senda de la selva, "¿Qué es ese ruido?"]
  mine: [La vieja mina, Pozos y túneles, "¡Bajamos a la mina!", La galería secreta]
  moon: [Paseo lunar, "¡Cuidado con los cráteres!", Un pequeño paso, Polvo de luna]
  ocean: [A través del océano, Sobre las olas, El gran mar azul, Una larga travesía]
  racetrack: ["¡A sus puestos!", "¡Que vienen curvas!", "¡A la pista!", A toda velocidad]
  railway: ["¡Viajeros al tren!", "¡Chucu, chucu, chu!", Por buena vía, "¡A todo vapor!"]
  reef: [El laberinto de coral, Bajo el mar, "¡Chof, chof!", Una vuelta por el arrecife]
  river: [Las curvas del río, Sigue la corriente, A lo largo del arroyo, Ondas en el agua]
  ruins: [Entre viejas ruinas, Ruinas entre el musgo, El secreto de las piedras, La ciudad olvidada]
  ship: [Bajo cubierta, Dentro del gran barco, "¡Leven anclas!", De proa a popa]
  sky: [Por las nubes, "¡A volar!", El laberinto de nubes, En lo alto del cielo]
  slopes: [Por la nieve, La montaña nevada, "¡A deslizarse!", Caminos blancos]
  snow: [El laberinto de hielo, "¡Cuidado, que resbala!", "¡Brrr, qué frío!", Paredes de hielo]
  space: ["¡Despegamos!", Entre las estrellas, A través de la galaxia, Lejos de casa]
  starbase: [La base espacial, Un planeta lejano, Misión secreta, "¡Hola desde la base!"]
  sweets: [El país de los dulces, Azúcar y caramelo, Un lío pegajoso, "¡Ñam, qué rico!"]
  town: [Por la ciudad, "¡Vamos a la ciudad!", De calle en calle, A la vuelta de la esquina]
  volcano: ["¡Cuidado con la lava!", "¡Que quema, que quema!", El valle de fuego, "¡Cómo retumba!"]

themes:
  animals: [Una aventura animal, Un paseo salvaje, "¿Quién anda ahí?", Travesuras de animales]
  autumn: [Un paseo de otoño, Un día dorado, "¡Cris, cras!", "¡Abrígate bien!"]
  bugs: [La senda de los bichitos, Un viaje diminuto, Pequeños pero valientes, "¡Qué bichito tan inquieto!"]
  building-sites: [Hay mucho que hacer, "¡A construir!", "¡Abran paso!", Hora de trabajar]
  christmas: ["¡Feliz Navidad!", "¡Llega la Navidad!", La magia de la Navidad, Un deseo de Navidad,
    Campana sobre campana]
  dinosaurs: ["¡Pum, pum, grrr!", "Hace mucho, mucho tiempo", Un enigma prehistórico, En tierra de dinosaurios,
    "¡Vivan los dinos!", El mundo perdido]
  easter: ["¡Feliz Pascua!", Una sorpresa de Pascua, "¡Ya llega la Pascua!", La mañana de Pascua]
  fairy-tale: [Érase una vez, "Colorín, colorado", Un día de cuento, En un país muy lejano]
  farm: ["¡Viva el campo!", Un día en el campo, "¡A la faena!", Al aire libre]
  halloween: ["¿Truco o trato?", "¡Buuu!", "¡Feliz Halloween!", "¡Abracadabra!", Un paseo de miedo]
  jungle: [De safari, La llamada de la selva, Una aventura salvaje, La gran expedición]
  pirates: ["¡Al abordaje!", "¡Ah del barco!", "¡Rayos y centellas!", Una aventura pirata, "¡Adelante, valientes!"]
  sea: [Una aventura marina, "¡Viva el mar!", Los secretos del mar, De ola en ola]
  space: ["¡Tres, dos, uno!", Rumbo a otros mundos, Una aventura espacial, Llamando a la Tierra]
  sport: ["¡A ganar!", "¡A darlo todo!", Hora de entrenar, "¡Campeones, campeones!"]
  spring: [Ya es primavera, Una mañana de primavera, Todo crece, "¡Qué buen tiempo!"]
  summer: [Vacaciones de verano, Juegos al sol, Un día perfecto, "¡Viva el verano!"]
  unicorns: [Una pizca de magia, Pide un deseo, Brillos y destellos, El camino encantado, Un día mágico]
  valentines-day: ["¡Feliz San Valentín!", Con mucho cariño, Amigos para siempre, Una dulce sorpresa]
  vehicles: [En camino, "¡Allá vamos!", Un largo viaje, "¿Falta mucho?"]
  winter: [Un paseo de invierno, Juegos de invierno, "¡Hola, invierno!", Un frío que pela]
