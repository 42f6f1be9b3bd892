# Words that a board's route may spell. Model-written, and not checked by a native speaker.
young: >
  bal bed bel bos bus dak das eik hek hut jas kam kat mus pan pen pet sap sok tak tas tol uil vis vos wei zee zon
  auto beer blad boek boot bril deur duif eend egel gras haas hert huis kaas klok koek maan mand meer melk mier
  nest noot pony roos soep ster tent tuin tulp vlag wolf wolk zand appel bezem bloem boter brood deken draak emmer
  feest fiets giraf kaars kever kleur klomp koala kraan kroon laars leeuw lepel licht mango molen otter paard
  panda pasta piano plant prins radio raket regen robot rozen schip sjaal sloot snoep spons steen stoel storm taart
  tafel trein vogel wafel wagen water zebra zomer zwaan ananas bakker ballon banaan bosbes cadeau circus eendje
  gieter herfst hoedje hondje honing katjes kersen keuken kikker koekje koning ladder mandje meloen muziek rugzak
  schelp school sneeuw strand tomaat winkel winter aardbei badeend bananen beertje bloemen blokken boekjes boomhut
  bootjes broodje citroen familie feestje fietsen fontein goudvis hamster huisjes kaarsje kasteel kikkers kleuren
  knuffel koekjes libelle paraplu prinses sandaal snoepje spiegel sterren taartje tekenen tomaten tractor trommel
  trompet vlieger vlinder voetbal wolkjes zandbak zeehond zeester zwembad zwemmen abrikoos appelsap appeltje
  avontuur bloembol boterham broodjes dekentje eekhoorn eenhoorn fietsbel fietspad flamingo framboos glimlach
  kalender kampvuur kastanje kinderen krokodil lammetje lantaarn leesboek lentedag limonade luipaard meloenen
  papegaai regenbui regenjas roeiboot schelpen schoenen schommel sprookje tekening tovenaar tuinbank tuinhuis
  vakantie vliegers vlinders vogeltje vruchten waterval zeilboot zomerdag zonlicht zwaantje zwemband zwemvest
  aardappel aardbeien appelboom appelmoes ballonnen bloemetje bloemkool boekentas cadeautje chocolade eekhoorns
  frambozen fruitboom fruitmand kastanjes kinderbed kleerkast kleurboek komkommer kruiwagen lantaarns maanlicht
  nachtlamp perenboom regenboog regenwolk regenworm schatkist schildpad schoolbus schooltas sneeuwbal sneeuwhut
  sneeuwman sneeuwpop sneeuwuil springbal sprookjes sterretje stokbrood strandbal teddybeer tekenblok tekenboek
  toverboek toverstaf tuinslang vliegtuig vogelhuis vogelkooi vogelnest windmolen winterjas zandtaart zonnebril
  zonnehoed appeltaart boekenkast boterbloem dierenboek dierentuin draaimolen driewieler helikopter herfstblad
  kasteeltje kersenboom keukenkast kinderboek kinderlied kleurplaat krentenbol pannenkoek poppenhuis regenlaars
  rolschaats schatkaart schatkamer schommelen schoolbord schoolreis sneeuwvlok springtouw sprinkhaan verjaardag
  vrachtauto zonnebloem ballonnetje bloementuin boterhammen eekhoorntje fruitsalade knuffelbeer luchtballon
  paddenstoel prentenboek sinaasappel vrachtwagen watermeloen zandkasteel zonnestraal paardenbloem
older: >
  dal dam duo ion kap kei lab ode rif ski tin ven wad weg baai berg beuk brug dans duin echo eeuw erts film golf
  goud grot harp judo kade kano klif koor kust lava lens mast neon oase pier reis toon tram veen volt zeil zink
  anker arena atlas atoom baken brons cello fauna fjord flora getal heide hotel kaart kajak koper kunst laser magma
  meter metro motor noord oever opera orgel pixel radar ritme roman route rugby sonar sport staal tempo viool vloed
  atleet balkon ballet basalt camera chemie cirkel eiland geiser heelal heuvel hockey kanaal komeet kompas koraal
  kosmos kracht krater lagune lawine marmer moeras museum natuur oceaan orkaan orkest paleis podium polder prisma
  rivier safari steppe stroom tennis toneel tunnel vallei zuiden akkoord algebra antenne bliksem breedte concert
  diamant element energie evenaar fabriek formule fossiel gedicht graniet handbal klimaat kristal machine magneet
  melkweg melodie meteoor oerwoud planeet savanne schaken stadion station theater toendra tornado turbine viaduct
  vulkaan aquaduct archipel atletiek bergmeer biologie computer diameter dirigent driehoek ecologie elektron
  festival gebergte geologie gletsjer kampioen klarinet labyrint marathon mineraal molecuul monument panorama
  piramide planeten reisgids saxofoon symfonie techniek toernooi triatlon vierkant windroos wiskunde zonnecel
  zuurstof aardkorst architect astronaut atmosfeer badminton barometer basketbal bergketen componist dampkring
  diamanten elementen evenwicht expeditie fotograaf geometrie hoofdstad kabelbaan kalksteen kilometer kunstwerk
  landkaart landschap lichtjaar luchtdruk meetkunde melodieën meteoriet microfoon mineralen onderzoek ontdekker
  orkestbak parachute piramides rechthoek regenwoud satelliet sportveld stadsmuur symmetrie uitvinder universum
  vliegveld volleybal waterdamp waterstof waterwiel wereldbol zandsteen zeilschip zonnewind astronomie bergstroom
  dirigenten elektronen experiment fietstocht filmcamera fotografie frequentie golflengte hoogvlakte instrument
  kilometers kristallen kunstenaar luchthaven luchtschip luchtvaart magnetisme microfoons monumenten muzieknoot
  ontdekking ruimtereis schaakbord schaakspel scheikunde stadsplein toonladder uitvinders uitvinding watermolen
  wereldreis wetenschap windkracht windsurfen zandvlakte architecten astronauten bibliotheek energiebron gereedschap
  landkaarten lichtstraal maanlanding natuurkunde planetarium ruimteschip ruimtevaart satellieten stroomkring
  temperatuur thermometer waterkracht wereldkaart windturbine zeestroming zonnepaneel breedtegraad hoogspringen
  noorderlicht schiereiland sterrenbeeld sterrenkunde sterrenwacht universiteit
