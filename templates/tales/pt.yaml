# Model-written, and not checked by a native speaker. en.yaml explains this file.

name_titles:
  - "Vai, {nickname}, vai!"
  - "{nickname} {place}"
  - "Que grande dia, {nickname}!"
  - "Aí vem {nickname}!"
  - "{nickname} e {goal}"
  - "Por aqui, {nickname}!"
  - "Viva, {nickname}!"
  - "A caminho, {nickname}!"
  - "{nickname} vai explorar"
  - "Por onde, {nickname}?"
  - "Um, dois, três, {nickname}!"
  - "{nickname} e a grande aventura"
  - "Tu consegues, {nickname}!"
  - "Olá, {nickname}!"
  - "Vamos lá, {nickname}!"
  - "Força, {nickname}!"
  - "Aonde vais, {nickname}?"
  - "{nickname} descobre o caminho"
  - "Boa sorte, {nickname}!"
  - "Boa viagem, {nickname}!"
  - "Conta connosco, {nickname}!"
hero_titles:
  - "{hero} {place}"
  - "Um grande dia para {hero}"
  - "{hero} vai explorar"
  - "Por aqui, {hero_name}!"
  - "{hero} descobre o caminho"
  - "Aonde vai {hero}?"
  - "{hero} e {goal}"
  - "Força, {hero_name}!"
  - "Aí vem {hero}!"
  - "Em viagem com {hero}"
  - "Viva {hero}!"
  - "E agora, {hero_name}?"
  - "Vamos ajudar {hero_object}!"
  - "Boa sorte, {hero_name}!"
  - "Olá, {hero_name}!"
  - "{hero} vai passear"
goal_titles:
  - "Como alcançar {goal_object}?"
  - "Vamos encontrar {goal_object}!"
  - "Missão: alcançar {goal_object}"
  - "{goal} está à espera!"
  - "O caminho para {goal}"
  - "Quem alcança {goal_object}?"
  - "Próxima paragem: {goal}"
  - "Em frente, para {goal}!"
place_titles:
  - "Uma aventura {place}"
  - "Um passeio {place}"
  - "Um dia {place}"
  - "Voltas e mais voltas {place}"
  - "Um enigma {place}"
  - "Uma expedição {place}"
  - "Aos ziguezagues {place}"
  - "Vamos brincar {place}!"
  - "Para cá e para lá {place}"
  - "Um grande desafio {place}"
plain_titles:
  - "Descobre o caminho"
  - "E agora, por onde?"
  - "Voltas e mais voltas"
  - "O caminho mais longo"
  - "Partida, largada, fugida!"
  - "Tu consegues!"
  - "Aos ziguezagues"
  - "Segue a pista"
  - "Esquerda ou direita?"
  - "Passo a passo"
  - "Olhos bem abertos!"
  - "Que quebra-cabeças!"

name_sentences:
  - "Ajuda {hero_object} {nickname} a encontrar {goal_object}."
  - "Consegues ajudar {hero_object} {nickname} a alcançar {goal_object}?"
  - "{hero} {nickname} procura {goal_object}. Dás uma ajuda?"
  - "{hero} {nickname} quer encontrar {goal_object}. Mostra-lhe o caminho!"
  - "Aí vem {hero} {nickname}! Qual é o caminho para {goal}?"
  - "Como pode {hero} {nickname} alcançar {goal_object}?"
  - "Vai com {hero} {nickname} procurar {goal_object}!"
  - "{hero} {nickname} precisa de ti para encontrar {goal_object}!"
sentences:
  - "Ajuda {hero_object} a encontrar {goal_object}."
  - "Como pode {hero} alcançar {goal_object}?"
  - "{hero} quer encontrar {goal_object}. Mostra-lhe o caminho!"
  - "Consegues ajudar {hero_object} a encontrar {goal_object}?"
  - "{hero} procura {goal_object}. Dás uma ajuda?"
  - "Ajuda {hero_object} a alcançar {goal_object}."
  - "{hero} precisa de ti para encontrar {goal_object}!"
plain_sentences:
  - "Ajudas {hero_object} a atravessar o labirinto?"
  - "Descobres o caminho para {goal}?"
  - "Consegues atravessar o labirinto?"
warnings:
  - "Cuidado com {hazard}!"
  - "Evita {hazard_object}!"
  - "Não choques com {hazard}!"
  - "Atenção, ali está {hazard}!"
questions:
  - "Consegues ver {spot_object}?"
  - "Vês {spot_object} no desenho?"
  - "Consegues apontar para {spot}?"
  - "Olha bem! Vês {spot_object}?"

names: {alien: Zuk, ankylosaurus: Abel, ant: Fifi, astronaut: Artur, baby-alien: Pipo, baby-chick: Piu,
  baby-dinosaur: Dudu, baby-unicorn: Brilho, badger: Telmo, basketball-player: Bruno, bear: Ulisses, beaver: Cosme,
  beetle: Edu, bird: Pipas, black-cat: Carvão, bug: Lara, builder: Quim, bulldozer: Baltasar, bus: Alberto,
  butterfly: Bela, camel: Camilo, cat: Tareco, cement-mixer: Berta, chicken: Guida, cow: Malhada, crab: Caio,
  crane-truck: Gil, cricket: Gastão, cyclist: Célia, deer: Celso, diver: Mário, dog: Bobi, dolphin: Gonçalo, dragon: Dinis,
  dragonfly: Lili, duck: Patusco, dump-truck: Carlão, elephant: Elias, elf: Duarte, ewe: Branca, excavator: Eva,
  explorer: Inês, fairy: Flora, farmer: Manel, fire-engine: Fausto, fish: Pepe, flamingo: Fábio, footballer: Filipa,
  forklift: Ema, fox: Rosa, frog: Simão, furry-monster: Felpudo, genie: Gino, ghost: Fafá, gingerbread-man: Migalha,
  giraffe: Gigi, goat: Clara, gorilla: Gui, hedgehog: Picos, helicopter: Hélio, honeybee: Melita, horse: Faísca,
  ice-skater: Patrícia, knight: Afonso, lady-beetle: Pintas, lion: Leo, lizard: Lucas, locomotive: Tó, lovebird: Beijinho,
  mage: Félix, mammoth: Matias, mermaid: Marina, miner: Miguel, mole: Tina, monkey: Mico, moon-buggy: Luar, mouse: Rafa,
  mummy: Mimi, octopus: Óscar, old-woman: Alice, otter: Lola, owl: Cora, panda: Pao, parasaurolophus: Paco,
  parrot: Pascoal, pegasus: Vento, penguin: Pingo, pig: Rosado, pirate: Pedro, pirate-captain: Vasco, pirate-cat: Bigodes,
  pirate-cook: Tomé, pirate-girl: Pilar, pirate-monkey: Coco, plesiosaur: Plínio, polar-bear: Floco, prince: Filipe,
  princess: Leonor, pterodactyl: Tadeu, rabbit: Saltitão, racing-car: Turbo, reindeer: Renata, road-roller: Rolando,
  robot: Bip, rower: Cátia, runner: Carlos, sauropod: Brás, seagull: Gabi, seahorse: Cândido, seal: Fani, skateboarder: Zé,
  skeleton: Ossinhos, skier: Sérgio, small-airplane: Aníbal, snail: Caco, snowman-without-snow: Nevão, space-cat: Astro,
  space-dog: Cometa, spinosaurus: Espeto, squirrel: Quico, stegosaurus: Estêvão, submarine: Bolhas, swan: Ciro,
  t-rex: Tito, teddy-bear: Fofo, tennis-player: Teresa, tiger: Tiago, toucan: Tuco, tractor: Tonho, triceratops: Tristão,
  tropical-fish: Riscas, tugboat: Raul, turtle: Tita, unicorn: Ivo, vampire: Valter, velociraptor: Vítor, whale: Bia,
  wheelchair-racer: André, witch: Bruna, worm: Milu, zebra: Zita}

places:
  beach: na praia
  building-site: na obra
  burrow: debaixo da terra
  castle: no castelo
  cave: na gruta
  desert: no deserto
  farm: na quinta
  forest: na floresta
  garden: no jardim
  grotto: nas profundezas
  island: na ilha
  jungle: na selva
  mine: na mina
  moon: na Lua
  ocean: no mar
  racetrack: na pista
  railway: nos carris
  reef: no recife
  river: no rio
  ruins: nas ruínas
  ship: no navio
  sky: entre as nuvens
  slopes: na neve
  snow: no gelo
  space: no espaço
  starbase: na base espacial
  sweets: no país dos doces
  town: na cidade
  volcano: entre os vulcões

scenes:
  beach: [Um dia de praia, Areia e pedrinhas, Com os pés na areia, À beira-mar]
  building-site: [Tijolo a tijolo, "Mãos à obra!", Uma grande obra, "Cuidado com os muros!"]
  burrow: [A toca das mil curvas, "Escava, escava!", Túneis por todo o lado, O túnel secreto]
  castle: [Dentro das muralhas, A passagem secreta, Pátios e salões, O labirinto de pedra]
  cave: ["Vamos à gruta!", "Ouves o eco?", No coração da rocha, A caverna das mil curvas]
  desert: [Pelo deserto fora, Entre as dunas, "Que calor!", O grande desfiladeiro]
  farm: [O labirinto de palha, Uma volta pela quinta, Tempo de colheita, Entre fardos de palha]
  forest: [Pela floresta dentro, O trilho às curvas, Entre as árvores, No meio da floresta]
  garden: [O labirinto de sebes, Uma volta pelo jardim, Atrás das sebes, O caminho do jardim]
  grotto: [A gruta escondida, Lá bem no fundo, Um grande mergulho, "Glu, glu, glu!"]
  island: [A ilha misteriosa, "Terra à vista!", A ilha secreta, Caminhos de areia]
  jungle: [No coração da selva, Por entre as folhas, O trilho da selva, "Que barulho é este?"]
  mine: [A velha mina, Poços e túneis, "Vamos descer à mina!", A galeria secreta]
  moon: [Passeio lunar, "Cuidado com as crateras!", Um pequeno passo, Poeira lunar]
  ocean: [Pelo oceano fora, Por cima das ondas, O grande mar azul, A longa travessia]
  racetrack: ["Aos seus lugares!", "Atenção à curva!", "Todos para a pista!", A toda a velocidade]
  railway: ["Todos a bordo!", "Pouca-terra, pouca-terra", Na linha certa, "A todo o vapor!"]
  reef: [O labirinto de coral, No fundo do mar, "Chape, chape!", Uma volta pelo recife]
  river: [As curvas do rio, Ao sabor da corrente, Ao longo do ribeiro, Ondinhas na água]
  ruins: [Pelas velhas ruínas, Ruínas cobertas de musgo, O segredo das pedras, A cidade esquecida]
  ship: [Debaixo do convés, Dentro do grande navio, "Levantar âncora!", Da proa à popa]
  sky: [Com a cabeça nas nuvens, Cada vez mais alto, O labirinto de nuvens, Lá no alto do céu]
  slopes: ["Viva a neve!", A montanha branca, "Sempre a deslizar!", Trilhos na neve]
  snow: [O labirinto de gelo, "Cuidado, que escorrega!", "Brrr, que frio!", Paredes de gelo]
  space: ["Vamos descolar!", Entre as estrelas, Pela galáxia fora, Longe de casa]
  starbase: [A base espacial, Um planeta distante, Missão secreta, "Bem-vindos à base!"]
  sweets: [O país dos doces, Tudo de açúcar, Um sarilho pegajoso, "Nham, que bom!"]
  town: [Pela cidade, "Vamos à cidade!", De rua em rua, Ao virar da esquina]
  volcano: ["Cuidado com a lava!", "Ai, que queima!", O vale do fogo, "Que grande estrondo!"]

themes:
  animals: [No mundo dos animais, Um passeio selvagem, "Quem vem lá?", Animais traquinas]
  autumn: [Um passeio de outono, Um dia dourado, "Cric, crac!", "Agasalha-te bem!"]
  bugs: [O trilho dos bichinhos, Uma viagem pequenina, Pequenos mas valentes, "Que bichinho atarefado!"]
  building-sites: [Há muito que fazer, "Vamos construir!", "Abram caminho!", Hora de trabalhar]
  christmas: ["Feliz Natal!", "Vem aí o Natal!", A magia do Natal, Um desejo de Natal, Toca o sino pequenino]
  dinosaurs: ["Pum, pum, grrr!", "Há muito, muito tempo", Um enigma pré-histórico, Na terra dos dinossauros,
    "Vivam os dinossauros!", O mundo perdido]
  easter: ["Feliz Páscoa!", Uma surpresa de Páscoa, "Viva a Páscoa!", A manhã de Páscoa]
  fairy-tale: [Era uma vez, Felizes para sempre, Como num conto de fadas, Num reino distante]
  farm: ["Viva o campo!", Um dia no campo, "Tanto para fazer!", Ao ar livre]
  halloween: ["Doçura ou travessura?", "Buuu!", "Feliz Dia das Bruxas!", "Abracadabra!", Um passeio de arrepiar]
  jungle: [Vamos fazer um safari, A selva chama por ti, Uma aventura selvagem, A grande expedição]
  pirates: ["À abordagem!", "Ó do barco!", "Com mil trovões!", Uma aventura de piratas, "Em frente, marujos!"]
  sea: [Uma aventura marinha, "Viva o mar!", Os segredos do mar, De onda em onda]
  space: ["Três, dois, um!", Rumo a outros mundos, Uma aventura espacial, "Alô, Terra?"]
  sport: ["Rumo à vitória!", "Dá o teu melhor!", Hora do treino, "Que grande proeza!"]
  spring: [Chegou a primavera, Uma manhã de primavera, Tudo a crescer, "Que lindo dia!"]
  summer: [As férias grandes, Brincar ao sol, Um dia perfeito, "Viva o verão!"]
  unicorns: [Uma pitada de magia, Pede um desejo, Tudo a brilhar, O caminho encantado, Um dia mágico]
  valentines-day: ["Feliz Dia de São Valentim!", Com muito carinho, Amigos do peito, Uma doce surpresa]
  vehicles: [A caminho, "Aqui vamos nós!", Uma longa viagem, "Ainda falta muito?"]
  winter: [Um passeio de inverno, Brincadeiras de inverno, "Olá, inverno!", Um frio de rachar]
