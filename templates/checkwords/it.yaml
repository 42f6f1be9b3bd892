# Words that a board's route may spell. Model-written, and not checked by a native speaker.
young: >
  ago ape blu bus due eco gru ora oro tre uva via zia zio zoo aria cane casa cubo dado erba faro fata gufo lago
  luce luna lupo mare mela nave neve nido noce orso orto pane pera rana riso rosa sale sole vaso vela aereo amico
  barca bosco bruco campo carta cielo cigno circo dolce drago festa fiaba fiume fungo fuoco gatto gesso gioco gonna
  isola koala lampo latte leone letto libro mamma miele nonna nonno notte panda panna pasta penna pesca ponte porta
  ragno scala sedia sogno tetto torre torta treno vento volpe zaino zebra ananas anatra budino camino camion carota
  cucina estate foglia gelato limone melone nuvola panino regalo riccio sabbia scarpa scuola stella tavolo tesoro
  arancia autunno bambola bottone calzini campana candela casetta cavallo cestino cipolla coperta cuscini cuscino
  delfino disegno fontana formica fragola gattini gattino giostra giraffa inverno lampada lampone merenda orsetto
  pallone pulcino sciarpa scivolo sorriso tamburo tappeto trenino vacanze valigia altalena aquilone biscotti
  biscotto cappello cappotto carretto castagna castagne castello cestello ciabatte ciliegia ciliegie crostata
  famiglia farfalle fattoria finestra formiche fratello frittata frullato gessetti giardino giornata girasole
  girasoli gomitolo insalata lanterna lenzuolo maglione mandorla mirtillo nocciola ombrello pastelli pastello
  pennello quaderno sorpresa stellina stelline tavolino triciclo trottola tulipani unicorno zainetto aranciata
  bambolina barchetta bicchiere cagnolino cameretta caminetto caramella caramelle cartolina cavallino ciambella
  ciambelle coperchio dinosauro foglietto forchetta formaggio fragoline frittella fruttiera gelateria girandola
  girotondo lampadina libellula lucertola maglietta mandarino merendina merendine nuvoletta nuvolette primavera
  spaghetti tartaruga triangolo trombetta valigetta biblioteca bicicletta biscottino calendario campanella
  cioccolato compleanno conchiglia conchiglie coriandoli fogliolina formichina giocattoli giocattolo lavagnetta
  locomotiva margherita margherite marionetta marionette marmellata nascondino ombrellino ombrellone palloncini
  palloncino pappagallo pennarelli pennarello pesciolino scoiattolo tartarughe tovagliolo filastrocca monopattino
  pasticceria sottomarino orsacchiotto supermercato
older: >
  ala bit duo era est età gel gol ode sci sud web alba arpa arte baia cima coro diga duna film golf judo lava mito
  molo nord nota oasi oboe onda polo rame remo rima riva tela tesi tram volo ambra arena astro atomo cedro
  ciclo clima corsa costa danza delta elica fauna ferro flora forza globo golfo hotel kayak laser lente linea magma
  mappa marea metro monte museo nuoto opera ovest ozono palco pista pixel poema porto radar ritmo rotta rugby
  scena sonda sport suono tempo valle verso vetta viola zinco ancora atleta aurora bronzo cinema cometa cupola
  fiordo fisica flauto grotta laguna musica natura orbita poesia prisma quarzo regata savana torneo tundra algebra
  antenna atlante bussola caverna chimica collina cratere cultura deserto eclissi energia formula fossile funivia
  granito gravità magnete melodia meteora miniera mosaico pianeta pianura romanzo scienza sistema tornado turbina
  turismo violino atletica batteria biologia botanica capitale chitarra ciclismo circuito concerto corrente diamante
  diametro ecologia elemento estuario ferrovia frazione galleria geologia idrogeno minerale minerali molecola
  nebulosa ossigeno piramide scultura sinfonia smeraldo stazione tastiera torrente tramonto universo velocità
  viadotto algoritmo astronomo atmosfera avventura barometro cristallo elettrone equazione equazioni esplorare
  fotografo frequenza geografia geometria ghiacciai idraulica ingegnere inventare labirinto magnetico mandolino
  meccanica meteorite meteoriti microfono monumento movimento orchestra orchestre orizzonte osservare paesaggio
  parallelo perimetro pressione rotazione satellite satelliti scogliera simmetria strumento traguardo triathlon
  vulcanico architetto arcipelago astronomia clarinetto comunicare continente coordinate cronometro ecosistema
  equilibrio escursione esperienza evoluzione fotografia funicolare ghiacciaio invenzione invenzioni magnetismo
  mappamondo matematica paracadute periscopio planetario scienziato sottosuolo spedizione spettacolo superficie
  tecnologia termometro traversata università archeologia cartografia elettricità esperimento giornalista
  grattacielo letteratura locomozione microscopio pentagramma tecnologico temperatura vegetazione violoncello
  architettura osservatorio
