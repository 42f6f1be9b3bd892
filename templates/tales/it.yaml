# Model-written, and not checked by a native speaker. en.yaml explains this file.

name_titles:
  - "Vai, {nickname}, vai!"
  - "{nickname} {place}"
  - "Il gran giorno di {nickname}"
  - "Arriva {nickname}!"
  - "{nickname} e {goal}"
  - "Di qua, {nickname}!"
  - "Evviva {nickname}!"
  - "Si parte, {nickname}!"
  - "{nickname} va in esplorazione"
  - "Da che parte, {nickname}?"
  - "Un, due, tre, {nickname}!"
  - "L’avventura di {nickname}"
  - "Puoi farcela, {nickname}!"
  - "Ciao, {nickname}!"
  - "Fate largo, c’è {nickname}!"
  - "Forza, {nickname}!"
  - "Dove vai, {nickname}?"
  - "{nickname} trova la strada"
  - "Buona fortuna, {nickname}!"
  - "Aiutiamo {nickname}!"
  - "Guarda, c’è {nickname}!"
hero_titles:
  - "{hero} {place}"
  - "Un gran giorno per {hero}"
  - "{hero} va in esplorazione"
  - "Di qua, {hero_name}!"
  - "{hero} trova la strada"
  - "Dove va {hero}?"
  - "{hero} e {goal}"
  - "Forza, {hero_name}!"
  - "Ecco {hero}!"
  - "In viaggio con {hero}"
  - "Evviva {hero}!"
  - "Da che parte, {hero_name}?"
  - "Aiutiamo {hero_object}!"
  - "Buona fortuna, {hero_name}!"
  - "Ciao, {hero_name}!"
  - "{hero} va a spasso"
goal_titles:
  - "Come raggiungere {goal_object}?"
  - "Raggiungiamo {goal_object}!"
  - "In marcia verso {goal}!"
  - "A zigzag verso {goal}"
  - "La strada verso {goal}"
  - "Chi raggiunge {goal_object}?"
  - "Prossima fermata: {goal}"
  - "Di corsa verso {goal}"
place_titles:
  - "Un’avventura {place}"
  - "Un giretto {place}"
  - "Una giornata {place}"
  - "Giri e rigiri {place}"
  - "Un enigma {place}"
  - "In esplorazione {place}"
  - "A zigzag {place}"
  - "Che spasso {place}!"
  - "Di qua e di là {place}"
  - "Una grande sfida {place}"
plain_titles:
  - "Trova la strada"
  - "E adesso dove si va?"
  - "Gira e rigira"
  - "La strada più lunga"
  - "Pronti, partenza, via!"
  - "Puoi farcela!"
  - "A zigzag"
  - "Segui le tracce"
  - "Destra o sinistra?"
  - "Un passo alla volta"
  - "Occhi aperti!"
  - "Che rompicapo!"

name_sentences:
  - "Aiuta {nickname} {hero} a trovare {goal_object}."
  - "Sai guidare {nickname} {hero} verso {goal}?"
  - "{nickname} {hero} cerca {goal_object}. Fai strada tu!"
  - "Accompagna {nickname} {hero} verso {goal}."
  - "Ecco {nickname} {hero}! Come può raggiungere {goal_object}?"
  - "{nickname} {hero} vuole raggiungere {goal_object}. Da che parte?"
  - "Parti con {nickname} {hero} verso {goal}!"
  - "{nickname} {hero} ha bisogno di te per trovare {goal_object}!"
sentences:
  - "Aiuta {hero_object} a trovare {goal_object}."
  - "Guida {hero_object} verso {goal}."
  - "{hero} vuole raggiungere {goal_object}. Fai strada tu!"
  - "Puoi aiutare {hero_object} a raggiungere {goal_object}?"
  - "{hero} cerca {goal_object}. Da che parte si va?"
  - "Aiuta {hero_object} a raggiungere {goal_object}."
  - "{hero} ha bisogno di te per trovare {goal_object}!"
plain_sentences:
  - "Aiuti {hero_object} ad attraversare il labirinto?"
  - "Riesci a raggiungere {goal_object}?"
  - "Riesci ad attraversare il labirinto?"
warnings:
  - "Attenzione, evita {hazard_object}!"
  - "Non toccare {hazard_object}!"
  - "Non sbattere contro {hazard}!"
  - "Occhio, c’è {hazard}!"
questions:
  - "Riesci a vedere {spot_object}?"
  - "Vedi {spot_object} nel disegno?"
  - "Sai indicare {spot_object}?"
  - "Guarda bene! Vedi {spot_object}?"

names: {alien: Zibo, ankylosaurus: Aldo, ant: Fina, astronaut: Astro, baby-alien: Bibo, baby-chick: Pio,
  baby-dinosaur: Dino, baby-unicorn: Lampo, badger: Tano, basketball-player: Fabio, bear: Otto, beaver: Carlo,
  beetle: Saverio, bird: Pepe, black-cat: Nerino, bug: Bruno, builder: Marco, bulldozer: Rita, bus: Augusto,
  butterfly: Fiorella, camel: Camillo, cat: Micio, cement-mixer: Betta, chicken: Gina, cow: Mirella, crab: Gino,
  crane-truck: Guido, cricket: Carla, cyclist: Cinzia, deer: Ciro, diver: Sandro, dog: Fido, dolphin: Delio, dragon: Dante,
  dragonfly: Lilli, duck: Anna, dump-truck: Tonio, elephant: Elio, elf: Elfio, ewe: Lana, excavator: Sabrina,
  explorer: Elena, fairy: Flora, farmer: Nino, fire-engine: Fausto, fish: Pino, flamingo: Fabrizio, footballer: Carlotta,
  forklift: Mimmo, fox: Viola, frog: Rina, furry-monster: Ciuffo, genie: Genesio, ghost: Fofò, gingerbread-man: Zenzino,
  giraffe: Gilda, goat: Clara, gorilla: Gigi, hedgehog: Ricky, helicopter: Ettore, honeybee: Ada, horse: Carletto,
  ice-skater: Paola, knight: Carlino, lady-beetle: Cocca, lion: Leo, lizard: Lucia, locomotive: Tullio, lovebird: Cicì,
  mage: Mauro, mammoth: Mino, mermaid: Marina, miner: Michele, mole: Tina, monkey: Sissi, moon-buggy: Luna, mouse: Tobia,
  mummy: Mimma, octopus: Poldo, old-woman: Pina, otter: Lola, owl: Gualtiero, panda: Pao, parasaurolophus: Paco,
  parrot: Peppe, pegasus: Zefiro, penguin: Pietro, pig: Ciccio, pirate: Piero, pirate-captain: Corrado, pirate-cat: Baffo,
  pirate-cook: Basilio, pirate-girl: Perla, pirate-monkey: Mina, plesiosaur: Plinio, polar-bear: Fiocco, prince: Filippo,
  princess: Rosa, pterodactyl: Teo, rabbit: Lillo, racing-car: Freccia, reindeer: Renata, road-roller: Rocco, robot: Bip,
  rower: Katia, runner: Dario, sauropod: Bernardo, seagull: Gabri, seahorse: Cosimo, seal: Fiona, skateboarder: Samu,
  skeleton: Ossicino, skier: Silvio, small-airplane: Aristide, snail: Chicca, snowman-without-snow: Nevino,
  space-cat: Cosmo, space-dog: Orione, spinosaurus: Spino, squirrel: Nocciolo, stegosaurus: Stefano, submarine: Sergio,
  swan: Cirillo, t-rex: Tito, teddy-bear: Bottone, tennis-player: Tea, tiger: Tilde, toucan: Tuco, tractor: Tino,
  triceratops: Tristano, tropical-fish: Zigzag, tugboat: Remo, turtle: Tecla, unicorn: Ulisse, vampire: Valerio,
  velociraptor: Vito, whale: Berta, wheelchair-racer: Alex, witch: Selma, worm: Lallo, zebra: Zoe}

places:
  beach: in spiaggia
  building-site: in cantiere
  burrow: sottoterra
  castle: nel castello
  cave: nella grotta
  desert: nel deserto
  farm: nella fattoria
  forest: nel bosco
  garden: in giardino
  grotto: negli abissi
  island: sull’isola
  jungle: nella giungla
  mine: in miniera
  moon: sulla Luna
  ocean: in mezzo al mare
  racetrack: in pista
  railway: sui binari
  reef: tra i coralli
  river: sul fiume
  ruins: tra le rovine
  ship: sulla nave
  sky: tra le nuvole
  slopes: sulla neve
  snow: sul ghiaccio
  space: nello spazio
  starbase: nella base spaziale
  sweets: nel paese dei dolci
  town: in città
  volcano: tra i vulcani

scenes:
  beach: [Una giornata al mare, Sabbia e sassolini, A piedi nudi sulla sabbia, In riva al mare]
  building-site: [Mattone dopo mattone, "Tutti al lavoro!", Il grande cantiere, "Attenzione ai muri!"]
  burrow: [La tana tutta curve, "Scava, scava!", Gallerie dappertutto, Il tunnel segreto]
  castle: [Dentro le mura, Il passaggio segreto, Sale e cortili, Il labirinto di pietra]
  cave: ["Dentro la grotta!", "Senti l’eco?", Nel cuore della roccia, La caverna tutta curve]
  desert: [Attraverso il deserto, Tra le dune, "Che caldo!", Il grande canyon]
  farm: [Il labirinto di paglia, Nella vecchia fattoria, Tempo di raccolto, Tra le balle di paglia]
  forest: [A spasso nel bosco, Il sentiero tutto curve, Tra gli alberi, Nel folto del bosco]
  garden: [Il labirinto di siepi, Il giro del giardino, Dietro le siepi, Tra i vialetti]
  grotto: [La grotta nascosta, "Giù, sempre più giù!", Un tuffo nel blu, "Glu, glu, glu!"]
  island: [L’isola misteriosa, "Terra in vista!", L’isola segreta, Sentieri di sabbia]
  jungle: [Nel cuore della giungla, Tra le foglie, Il sentiero della giungla, "Cos’è questo fruscio?"]
  mine: [La vecchia miniera, Pozzi e gallerie, "Giù in miniera!", La galleria segreta]
  moon: [Passeggiata lunare, "Attenzione ai crateri!", Un piccolo passo, Polvere di luna]
  ocean: [Attraverso l’oceano, Sulle onde, Il grande mare blu, La lunga traversata]
  racetrack: ["Ai vostri posti!", "Occhio alla curva!", "Tutti in pista!", A tutta velocità]
  railway: ["In carrozza!", "Ciuf, ciuf!", Sul binario giusto, "A tutto vapore!"]
  reef: [Il labirinto di corallo, In fondo al mare, Spruzzi e schizzi, La barriera corallina]
  river: [Le curve del fiume, Segui la corrente, Lungo il ruscello, Cerchi nell’acqua]
  ruins: [Tra le antiche rovine, Rovine tra il muschio, Il segreto delle pietre, La città dimenticata]
  ship: [Sottocoperta, Dentro il grande veliero, "Levate l’ancora!", Da prua a poppa]
  sky: [Con la testa tra le nuvole, Sempre più in alto, Il labirinto di nuvole, Lassù nel cielo]
  slopes: ["Evviva la neve!", La montagna innevata, "Che bella discesa!", Sentieri bianchi]
  snow: [Il labirinto di ghiaccio, "Attenzione, si scivola!", "Brrr, che freddo!", Muri di ghiaccio]
  space: ["Si decolla!", Tra le stelle, Attraverso la galassia, Lontano da casa]
  starbase: [La base spaziale, Un pianeta lontano, Missione segreta, "Benvenuti alla base!"]
  sweets: [Il paese dei dolci, Tutto di zucchero, Un pasticcio appiccicoso, "Gnam, che bontà!"]
  town: [In giro per la città, "Si va in città!", Di strada in strada, Dietro l’angolo]
  volcano: ["Attenzione alla lava!", "Ahi, scotta!", La valle di fuoco, "Senti che brontolio!"]

themes:
  animals: [Nel mondo degli animali, A spasso nella natura, "Chi va là?", Animali birichini]
  autumn: [Passeggiata d’autunno, Una giornata dorata, "Cric, croc!", "Copriti bene!"]
  bugs: [Il sentiero degli insetti, Un viaggio piccino piccino, Piccoli ma forti, Un mondo piccolissimo]
  building-sites: [Lavori in corso, "Oh, issa!", "Fate largo!", È ora di lavorare]
  christmas: ["Buon Natale!", "Arriva il Natale!", La magia del Natale, Un desiderio di Natale, "Din, don, dan!"]
  dinosaurs: ["Bum, bum, grrr!", "Tanto, tanto tempo fa", Un enigma preistorico, Nella terra dei dinosauri,
    "Evviva i dinosauri!", Il mondo perduto]
  easter: ["Buona Pasqua!", Una sorpresa di Pasqua, "Evviva la Pasqua!", La mattina di Pasqua]
  fairy-tale: [C’era una volta, Felici e contenti, Come in una fiaba, In un paese lontano]
  farm: ["Evviva la campagna!", Un giorno in campagna, "Quante cose da fare!", All’aria aperta]
  halloween: ["Dolcetto o scherzetto?", "Buuu!", "Buon Halloween!", "Abracadabra!", Una passeggiata da brivido]
  jungle: [Si parte per il safari, Il richiamo della giungla, Un’avventura selvaggia, La grande spedizione]
  pirates: ["All’arrembaggio!", "Ehi, della nave!", "Corpo di mille balene!", Un’avventura da pirati,
    "Avanti, miei prodi!"]
  sea: [Un’avventura marina, "Evviva il mare!", I segreti del mare, Di onda in onda]
  space: ["Tre, due, uno!", Verso nuovi mondi, Un’avventura spaziale, "Pronto, Terra?"]
  sport: ["Vinca il migliore!", "Evviva lo sport!", È ora di allenarsi, "Che fuoriclasse!"]
  spring: ["È primavera!", Un mattino di primavera, Tutto cresce, La bella stagione]
  summer: [Le vacanze estive, Giochi al sole, Una giornata perfetta, "Evviva l’estate!"]
  unicorns: [Un pizzico di magia, Esprimi un desiderio, Brillantini e scintille, Il sentiero incantato,
    Un giorno magico]
  valentines-day: ["Buon San Valentino!", Con tanto affetto, Amici del cuore, Una dolce sorpresa]
  vehicles: ["Si parte!", "Pronti a partire!", Un lungo viaggio, "Quanto manca?"]
  winter: [Passeggiata d’inverno, Giochi d’inverno, "Ciao, inverno!", Un freddo pungente]
