# Model-written, and not checked by a native speaker. en.yaml explains this file.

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
  - "{hero} se pone en marcha"
  - "¿Por dónde vamos, {hero_name}?"
  - "Un reto para {hero}"
  - "{hero} tiene un plan"
  - "¡Ya falta poco, {hero_name}!"
  - "{hero} va de paseo"
goal_titles:
  - "¿Dónde está {goal}?"
  - "¡Vamos a buscar {goal_object}!"
  - "¡En marcha hacia {goal}!"
  - "¿Dónde se esconde {goal}?"
  - "El camino hasta {goal}"
  - "¿Quién encontrará {goal_object}?"
  - "Próxima parada: {goal}"
  - "Una carrera hasta {goal}"
place_titles:
  - "Una aventura {place}"
  - "Un paseo {place}"
  - "Un día {place}"
  - "Vueltas y más vueltas {place}"
  - "Un enigma {place}"
  - "De expedición {place}"
  - "Una sorpresa {place}"
  - "Jugamos al escondite {place}"
  - "Una carrera {place}"
  - "Un gran reto {place}"
plain_titles:
  - Encuentra el camino
  - "¿Y ahora por dónde?"
  - Vueltas y más vueltas
  - El camino más largo
  - "¡Preparados, listos, ya!"
  - Ya falta poco
  - En zigzag
  - Tras la pista
  - "¿Izquierda o derecha?"
  - Pasito a pasito
  - "¡Abre bien los ojos!"
  - "¡Menudo lío!"
sentences:
  - "{hero} necesita tu ayuda para encontrar {goal_object}."
  - "Lleva {hero_object} hasta {goal}."
  - "{hero} quiere encontrar {goal_object}. Enséñale el camino."
  - "¿Puedes llevar {hero_object} hasta {goal}?"
  - "{hero} busca {goal_object}. Dibuja el camino."
  - "Guía {hero_object} hasta {goal}."
  - "¿Cómo puede llegar {hero} hasta {goal}?"
plain_sentences:
  - "{hero} se ha perdido. Dibuja el camino por el laberinto."
  - "Dibuja el camino para encontrar {goal_object}."
  - Encuentra el camino por el laberinto.
warnings:
  - "¡Cuidado con {hazard}!"
  - "¡Esquiva {hazard_object}!"
  - "¡No choques con {hazard}!"
questions:
  - "¿Ves {spot_object}?"
  - "¿Dónde se esconde {spot}?"
  - "Busca también {spot_object}."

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
  cave: [La cueva de los cristales, "¡Eco, eco!", En el corazón de la roca, La caverna brillante]
  desert: [A través del desierto, Entre las dunas, "¡Qué calor!", El gran cañón]
  farm: [El laberinto de paja, Una vuelta por la granja, Tiempo de cosecha, Entre pacas de paja]
  forest: [Bosque adentro, El sendero de las mil curvas, Entre los árboles, El claro secreto]
  garden: [El laberinto de setos, Una vuelta por el jardín, Detrás de los setos, El caminito del jardín]
  grotto: [La gruta escondida, Bajo el fondo del mar, "¡A bucear!", "¡Glu, glu, glu!"]
  island: [La isla misteriosa, "¡Tierra a la vista!", La isla secreta, Caminos de arena]
  jungle: [En plena selva, Entre las hojas, La senda de la selva, "¿Qué es ese ruido?"]
  mine: [La vieja mina, Pozos y túneles, Con pico y pala, La galería secreta]
  moon: [Paseo lunar, "¡Cuidado con los cráteres!", Un pequeño paso, Polvo de luna]
  ocean: [A través del océano, Sobre las olas, El gran mar azul, Una larga travesía]
  racetrack: ["¡A sus puestos!", "¡Que vienen curvas!", La última vuelta, A toda velocidad]
  railway: ["¡Viajeros al tren!", "¡Chucu, chucu, chu!", Por buena vía, Fin de trayecto]
  reef: [El laberinto de coral, Bajo el mar, "¡Chof, chof!", Una vuelta por el arrecife]
  river: [Las curvas del río, Sigue la corriente, A lo largo del arroyo, Ondas en el agua]
  ruins: [El templo perdido, Ruinas entre el musgo, El secreto de las piedras, La ciudad olvidada]
  sky: [Por las nubes, "¡A volar!", El laberinto de nubes, En lo alto del cielo]
  slopes: [Por la nieve, La montaña nevada, "¡A deslizarse!", Caminos blancos]
  snow: [El laberinto de hielo, "¡Cuidado, que resbala!", "¡Brrr, qué frío!", Paredes de hielo]
  space: ["¡Despegamos!", Entre las estrellas, A través de la galaxia, Lejos de casa]
  starbase: [La base espacial, Un planeta lejano, Misión secreta, "¡Atención, tripulación!"]
  sweets: [El país de los dulces, Azúcar y caramelo, Un lío pegajoso, "¡Ñam, qué rico!"]
  town: [Por la ciudad, Hora punta, De calle en calle, A la vuelta de la esquina]
  volcano: ["¡Cuidado con la lava!", "¡Que quema, que quema!", El valle de fuego, "¡Cómo retumba!"]

themes:
  animals: [Patas y garras, Un paseo salvaje, "¿De quién son las huellas?", Travesuras de animales]
  autumn: [Un paseo de otoño, Un día dorado, "¡Cris, cras!", "¡Abrígate bien!"]
  bugs: [La senda de los bichitos, Un viaje diminuto, Pequeños pero valientes, "¡Qué bichito tan inquieto!"]
  building-sites: [Hay mucho que hacer, "¡Cómo pesa!", "¡Abran paso!", Hora de trabajar]
  christmas: ["¡Feliz Navidad!", "¡Jo, jo, jo!", Esta noche es Nochebuena, Un deseo de Navidad, Campana sobre campana]
  dinosaurs: ["¡Pum, pum, grrr!", "Hace mucho, mucho tiempo", Un enigma prehistórico, Carrera de dinosaurios,
    "¡Menudo rugido!", El mundo perdido]
  easter: ["¡Feliz Pascua!", Una sorpresa de Pascua, Salta que te salta, La mañana de Pascua]
  fairy-tale: [Érase una vez, "Colorín, colorado", Los tres deseos, En un país muy lejano]
  farm: [Cuando canta el gallo, Un día en el campo, "¡A la faena!", Huellas en el barro]
  halloween: ["¿Truco o trato?", "¡Buuu!", Un ruido en la noche, "¡Abracadabra!", Un paseo de miedo]
  jungle: [De safari, La llamada de la selva, Una aventura salvaje, La gran expedición]
  pirates: ["¡Al abordaje!", "¡Barco a la vista!", "¡Rayos y centellas!", En busca del tesoro, "¡A la orden, capitán!"]
  sea: [Una aventura marina, Sube la marea, Los secretos del mar, De ola en ola]
  space: ["¡Tres, dos, uno!", Rumbo a otros mundos, Una aventura espacial, Llamando a la Tierra]
  sport: ["¡A ganar!", La gran carrera, Hora de entrenar, "¡Campeones, campeones!"]
  spring: [Ya es primavera, Una mañana de primavera, Todo crece, "¡Qué buen tiempo!"]
  summer: [Vacaciones de verano, Juegos al sol, Un día perfecto, El día más largo]
  unicorns: [Una pizca de magia, Pide un deseo, Brillos y destellos, El camino encantado, Dulces sueños]
  valentines-day: ["¡Feliz San Valentín!", Con mucho cariño, Amigos para siempre, Una dulce sorpresa]
  vehicles: [En camino, "¡Arranquen motores!", Un largo viaje, "¿Falta mucho?"]
  winter: [Un paseo de invierno, Juegos de invierno, "¡Menuda helada!", Un frío que pela]
