# Words that a board's route may spell. Model-written, and not checked by a native speaker.
young: >
  asa avó cão céu chá dia giz lua luz mar mel noz pão rei rio sal sol uva água azul bola bolo bota cama casa
  dado doce flor gato gelo ilha jogo lago leão lobo lupa maçã mapa mesa neve pera pião rosa sino sofá sopa urso
  vaso vela amigo amora areia arroz avião balão balde barco berço bolsa botão campo carro carta chuva circo cisne
  colar couve dança festa fogão folha forno fruta garfo gorro lápis leite limão livro manta melão milho mundo navio
  ninho noite nuvem panda papel pedra peixe piano ponte porta praia rádio roupa salsa sonho torre trigo vento verão
  zebra abelha alface bosque camisa caneta cebola cereja chapéu cidade colher coruja escada escola flauta girafa
  janela jardim lontra moinho música panela planta queijo rainha sapato tambor tapete tomate abacate amarelo aquário
  arbusto armário caderno camarão canguru caracol castelo cozinha desenho espelho esquilo estrela família formiga
  gaivota gatinho inverno lagarta laranja mochila morango pêssego piscina relógio sorriso tesouro toalhas vestido
  almofada amendoim azeitona bandeira cachecol cadernos camaleão caracóis caramelo castanha castelos cobertor
  cogumelo desenhos fantoche fogueira formigas gelatina golfinho guitarra joaninha lanterna leopardo limoeiro
  limonada macarrão macieira manteiga melancia mochilas montanha morangos papagaio peixinho pelicano presente
  princesa sandália surpresa telefone triciclo almofadas amendoins andorinha azeitonas bailarina bandeiras barquinho
  bicicleta brinquedo cachoeira caramelos carruagem castanhas cerejeira chocolate coelhinho cogumelos crocodilo
  fantoches florzinha folhinhas framboesa golfinhos guitarras joaninhas lancheira lanternas laranjada margarida
  melancias montanhas papagaios peixinhos presentes primavera princesas sanduíche sapatinho sobremesa submarino
  surpresas tartaruga telefones triângulo unicórnio amendoeira andorinhas astronauta barquinhos biblioteca
  bicicletas brinquedos calendário carrosséis chocolates cozinheiro crocodilos espantalho estrelinha florzinhas
  framboesas guardanapo historinha jardinagem jardineiro laranjeira locomotiva margaridas sanduíches sapatinhos
  sobremesas submarinos tartarugas triângulos unicórnios acampamento aniversário brincadeira cachorrinho calendários
  estrelinhas formigueiro moranguinho pessegueiro travesseiro supermercado
older: >
  aço cor eco elo era foz par paz som sul tom via voo arte baía cais coro cubo duna eixo gema lava maré
  nave nota onda ouro polo remo rima rota vale âmbar arena astro atlas átomo brisa canoa cedro ciclo clima cobre
  costa delta drama farol fauna ferro filme flora força globo golfe golfo gruta harpa hotel lagoa laser lente magma
  metal monte motor museu norte oásis oeste ópera palco pista poema porto radar ritmo rocha samba serra solar texto
  valsa vapor verso viola zinco acorde âncora antena atleta aurora bronze cinema cometa cosmos cúpula esfera física
  fóssil oceano órbita prisma regata safira savana sonata tundra viagem vulcão xadrez álgebra bússola caiaque
  capital caverna ciência corrida cratera cristal cultura deserto eclipse energia equação equador estação estádio
  estátua fórmula galáxia galeria granito máquina melodia meteoro mineral mosaico muralha natação palácio planeta
  quartzo sistema teclado terraço tornado torneio trópico turbina turismo veleiro viaduto violino aqueduto aventura
  biologia biosfera botânica caravela ciclismo circuito concerto corrente diamante diâmetro ecologia edifício
  elemento escalada escultor estuário geologia hipótese história invenção inventor maratona mecânica molécula
  natureza nebulosa paisagem percurso pirâmide planície reflexão satélite saxofone simetria sinfonia universo
  vertical viajante voleibol algoritmo altímetro astronave atletismo atmosfera auditório cientista clarinete
  escultura esmeralda expedição fotógrafo fronteira geografia geometria gravidade labirinto meridiano meteorito
  microfone moléculas monumento movimento navegação navegador orquestra paisagens península perímetro pirâmides
  propulsão relâmpago relatório satélites temporada travessia vegetação astronomia campeonato cavaquinho cientistas
  compositor continente coordenada descoberta dicionário engenharia engenheiro engrenagem equilíbrio esculturas
  evaporação exploração explorador ferramenta fotografia geográfico hemisfério labirintos literatura magnetismo
  matemática meteoritos microfones monumentos orientação orquestras periscópio planetário plataforma superfície
  tecnologia teleférico tempestade trajetória transporte velocidade violoncelo arqueologia arquipélago calculadora
  cartografia constelação cordilheira experiência instrumento microscópio montanhismo resistência temperatura
  observatório universidade
