# Model-written, and not checked by a native speaker. en.yaml explains this file.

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
  - "{hero} põe-se a caminho"
  - "E agora, {hero_name}?"
  - "Um desafio para {hero}"
  - "{hero} tem um plano"
  - "Está quase, {hero_name}!"
  - "{hero} vai passear"
goal_titles:
  - "Onde está {goal}?"
  - "Vamos procurar {goal_object}!"
  - "Missão: encontrar {goal_object}"
  - "Onde se esconde {goal}?"
  - "O caminho para {goal}"
  - "Quem encontra {goal_object}?"
  - "Próxima paragem: {goal}"
  - "Mas onde estará {goal}?"
place_titles:
  - "Uma aventura {place}"
  - "Um passeio {place}"
  - "Um dia {place}"
  - "Voltas e mais voltas {place}"
  - "Um enigma {place}"
  - "Uma expedição {place}"
  - "Uma surpresa {place}"
  - "Jogar às escondidas {place}"
  - "Uma corrida {place}"
  - "Um grande desafio {place}"
plain_titles:
  - Descobre o caminho
  - "E agora, por onde?"
  - Voltas e mais voltas
  - O caminho mais longo
  - "Partida, largada, fugida!"
  - Está quase
  - Aos ziguezagues
  - Segue a pista
  - "Esquerda ou direita?"
  - Passo a passo
  - "Olhos bem abertos!"
  - "Que quebra-cabeças!"
sentences:
  - "Ajuda {hero_object} a encontrar {goal_object}."
  - "Guia {hero_object} pelo labirinto para encontrar {goal_object}."
  - "{hero} quer encontrar {goal_object}. Mostra-lhe o caminho."
  - "Consegues ajudar {hero_object} a encontrar {goal_object}?"
  - "{hero} procura {goal_object}. Desenha o caminho."
  - "Ajuda {hero_object} a alcançar {goal_object}."
  - "{hero} precisa de ti para encontrar {goal_object}."
plain_sentences:
  - "{hero} perdeu-se. Desenha o caminho pelo labirinto."
  - "Descobre o caminho para encontrar {goal_object}."
  - Descobre o caminho pelo labirinto.
warnings:
  - "Cuidado com {hazard}!"
  - "Evita {hazard_object}!"
  - "Não choques com {hazard}!"
questions:
  - "Consegues ver {spot_object}?"
  - "Onde se esconde {spot}?"
  - "Procura também {spot_object}."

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
  cave: [A gruta dos cristais, "Ouves o eco?", No coração da rocha, A caverna brilhante]
  desert: [Pelo deserto fora, Entre as dunas, "Que calor!", O grande desfiladeiro]
  farm: [O labirinto de palha, Uma volta pela quinta, Tempo de colheita, Entre fardos de palha]
  forest: [Pela floresta dentro, O trilho às curvas, Entre as árvores, A clareira secreta]
  garden: [O labirinto de sebes, Uma volta pelo jardim, Atrás das sebes, O caminho do jardim]
  grotto: [A gruta escondida, Lá bem no fundo, Um grande mergulho, "Glu, glu, glu!"]
  island: [A ilha misteriosa, "Terra à vista!", A ilha secreta, Caminhos de areia]
  jungle: [No coração da selva, Por entre as folhas, O trilho da selva, "Que barulho é este?"]
  mine: [A velha mina, Poços e túneis, Com pá e picareta, A galeria secreta]
  moon: [Passeio lunar, "Cuidado com as crateras!", Um pequeno passo, Poeira lunar]
  ocean: [Pelo oceano fora, Por cima das ondas, O grande mar azul, A longa travessia]
  racetrack: ["Aos seus lugares!", "Atenção à curva!", A última volta, A toda a velocidade]
  railway: ["Todos a bordo!", "Pouca-terra, pouca-terra", Na linha certa, O fim da linha]
  reef: [O labirinto de coral, No fundo do mar, "Chape, chape!", Uma volta pelo recife]
  river: [As curvas do rio, Ao sabor da corrente, Ao longo do ribeiro, Ondinhas na água]
  ruins: [O templo perdido, Ruínas cobertas de musgo, O segredo das pedras, A cidade esquecida]
  sky: [Com a cabeça nas nuvens, Cada vez mais alto, O labirinto de nuvens, Lá no alto do céu]
  slopes: ["Viva a neve!", A montanha branca, "Sempre a deslizar!", Trilhos na neve]
  snow: [O labirinto de gelo, "Cuidado, que escorrega!", "Brrr, que frio!", Paredes de gelo]
  space: ["Vamos descolar!", Entre as estrelas, Pela galáxia fora, Longe de casa]
  starbase: [A base espacial, Um planeta distante, Missão secreta, "Atenção, tripulação!"]
  sweets: [O país dos doces, Tudo de açúcar, Um sarilho pegajoso, "Nham, que bom!"]
  town: [Pela cidade, Hora de ponta, De rua em rua, Ao virar da esquina]
  volcano: ["Cuidado com a lava!", "Ai, que queima!", O vale do fogo, "Que grande estrondo!"]

themes:
  animals: [Patas e garras, Um passeio selvagem, "De quem são as pegadas?", Animais traquinas]
  autumn: [Um passeio de outono, Um dia dourado, "Cric, crac!", "Agasalha-te bem!"]
  bugs: [O trilho dos bichinhos, Uma viagem pequenina, Pequenos mas valentes, "Que bichinho atarefado!"]
  building-sites: [Há muito que fazer, "Upa, que peso!", "Abram caminho!", Hora de trabalhar]
  christmas: ["Feliz Natal!", "Oh, oh, oh!", A noite de Natal, Um desejo de Natal, Toca o sino pequenino]
  dinosaurs: ["Pum, pum, grrr!", "Há muito, muito tempo", Um enigma pré-histórico, A corrida dos dinossauros,
    "Que grande rugido!", O mundo perdido]
  easter: ["Feliz Páscoa!", Uma surpresa de Páscoa, De salto em salto, A manhã de Páscoa]
  fairy-tale: [Era uma vez, Felizes para sempre, Três desejos, Num reino distante]
  farm: [Ao cantar do galo, Um dia no campo, "Tanto para fazer!", Marcas na lama]
  halloween: ["Doçura ou travessura?", "Buuu!", Um barulho na noite, "Abracadabra!", Um passeio de arrepiar]
  jungle: [Vamos fazer um safari, A selva chama por ti, Uma aventura selvagem, A grande expedição]
  pirates: ["À abordagem!", "Ó do barco!", "Com mil trovões!", A caça ao tesouro, "Às ordens, capitão!"]
  sea: [Uma aventura marinha, A maré está a subir, Os segredos do mar, De onda em onda]
  space: ["Três, dois, um!", Rumo a outros mundos, Uma aventura espacial, "Alô, Terra?"]
  sport: ["Rumo à vitória!", A grande corrida, Hora do treino, "Que grande proeza!"]
  spring: [Chegou a primavera, Uma manhã de primavera, Tudo a crescer, "Que lindo dia!"]
  summer: [As férias grandes, Brincar ao sol, Um dia perfeito, O dia mais longo]
  unicorns: [Uma pitada de magia, Pede um desejo, Tudo a brilhar, O caminho encantado, Bons sonhos]
  valentines-day: ["Feliz Dia de São Valentim!", Com muito carinho, Amigos do peito, Uma doce surpresa]
  vehicles: [A caminho, "Liguem os motores!", Uma longa viagem, "Ainda falta muito?"]
  winter: [Um passeio de inverno, Brincadeiras de inverno, "Caiu geada!", Um frio de rachar]
