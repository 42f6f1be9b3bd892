# Model-written, and not checked by a native speaker. en.yaml explains this file.

name_titles:
  - "Hup, {nickname}, hup!"
  - "{nickname} {place}"
  - "De grote dag van {nickname}"
  - "Daar komt {nickname} aan!"
  - "{nickname} en {goal}"
  - "Deze kant op, {nickname}!"
  - "Hoera voor {nickname}!"
  - "Daar gaat {nickname}!"
  - "{nickname} gaat op avontuur"
  - "Welke kant op, {nickname}?"
  - "Een, twee, drie, {nickname}!"
  - "Op stap met {nickname}"
  - "Jij kunt het, {nickname}!"
  - "Hallo, {nickname}!"
  - "Opzij voor {nickname}!"
  - "Kom op, {nickname}!"
  - "Waar ga je heen, {nickname}?"
  - "{nickname} vindt de weg"
  - "Veel succes, {nickname}!"
  - "Help jij {nickname}?"
  - "Kijk, daar is {nickname}!"
hero_titles:
  - "{hero} {place}"
  - "Een grote dag voor {hero_object}"
  - "{hero} gaat op avontuur"
  - "Deze kant op, {hero_name}!"
  - "{hero} vindt de weg"
  - "Daar gaat {hero}!"
  - "{hero} en {goal}"
  - "Zet hem op, {hero_name}!"
  - "Daar komt {hero} aan!"
  - "Volg {hero_object}!"
  - "{hero} gaat op pad"
  - "Waarheen, {hero_name}?"
  - "Hoera voor {hero_object}!"
  - "Opzij voor {hero_object}!"
  - "Veel succes, {hero_name}!"
  - "Hallo, {hero_name}!"
goal_titles:
  - "Hoe kom je bij {goal_object}?"
  - "Zigzag naar {goal_object}!"
  - "Op naar {goal_object}!"
  - "Op weg naar {goal_object}"
  - "Helemaal naar {goal_object}"
  - "Wie komt bij {goal_object}?"
  - "Volgende halte: {goal}"
  - "Ga je mee naar {goal_object}?"
place_titles:
  - "Een avontuur {place}"
  - "Op stap {place}"
  - "Een dagje {place}"
  - "Zigzaggen {place}"
  - "Puzzelen {place}"
  - "Op ontdekking {place}"
  - "Pret {place}"
  - "Een tochtje {place}"
  - "Kriskras {place}"
  - "Speurtocht {place}"
plain_titles:
  - "Zoek de weg"
  - "Welke kant op?"
  - "Kriskras"
  - "Een flinke omweg"
  - "Klaar voor de start? Af!"
  - "Jij kunt het!"
  - "Het kronkelpad"
  - "Volg het spoor"
  - "Links of rechts?"
  - "Stap voor stap"
  - "Je neus achterna"
  - "Wat een puzzel!"

name_sentences:
  - "Help {hero_name} {nickname} om {goal_object} te vinden."
  - "Kun jij {hero_name} {nickname} naar {goal_object} brengen?"
  - "{hero_name} {nickname} wil naar {goal_object}. Help je mee?"
  - "Wijs {hero_name} {nickname} de weg naar {goal_object}."
  - "Dit is {hero_name} {nickname}. Weet jij de weg naar {goal_object}?"
  - "Hoe komt {hero_name} {nickname} bij {goal_object}?"
  - "Breng {hero_name} {nickname} naar {goal_object}!"
  - "Ga met {hero_name} {nickname} mee naar {goal_object}!"
sentences:
  - "Help {hero_object} om {goal_object} te vinden."
  - "Breng {hero_object} naar {goal_object}!"
  - "Wijs {hero_object} de weg naar {goal_object}."
  - "Kun jij {hero_object} naar {goal_object} brengen?"
  - "{hero} wil naar {goal_object}. Help je mee?"
  - "Help {hero_object} om bij {goal_object} te komen."
  - "Hoe komt {hero} bij {goal_object}?"
plain_sentences:
  - "Help jij {hero_object} door het doolhof?"
  - "Vind jij de weg naar {goal_object}?"
  - "Vind jij de weg door het doolhof?"
warnings:
  - "Pas op voor {hazard_object}!"
  - "Blijf uit de buurt van {hazard_object}!"
  - "Bots niet tegen {hazard_object} aan!"
  - "Kijk uit, daar is {hazard}!"
questions:
  - "Zie jij {spot_object}?"
  - "Kun jij {spot_object} op de plaat zien?"
  - "Kun jij {spot_object} aanwijzen?"
  - "Kijk goed! Zie je {spot_object}?"

names: {alien: Zork, ankylosaurus: Anton, ant: Mies, astronaut: Arno, baby-alien: Bliep, baby-chick: Piep,
  baby-dinosaur: Doppie, baby-unicorn: Twinkel, badger: Daan, basketball-player: Bas, bear: Bram, beaver: Berend,
  beetle: Kees, bird: Roos, black-cat: Dropje, bug: Rik, builder: Bert, bulldozer: Boris, bus: Bennie, butterfly: Vera,
  camel: Karel, cat: Minet, cement-mixer: Barend, chicken: Klaar, cow: Bella, crab: Koos, crane-truck: Krijn,
  cricket: Sjors, cyclist: Fien, deer: Hidde, diver: Dirk, dog: Bikkel, dolphin: Dolf, dragon: Diede, dragonfly: Lieke,
  duck: Eefje, dump-truck: Kas, elephant: Otto, elf: Elfie, ewe: Wolletje, excavator: Guus, explorer: Eva, fairy: Fleur,
  farmer: Teun, fire-engine: Brent, fish: Finn, flamingo: Flo, footballer: Femke, forklift: Henk, fox: Vic, frog: Kiek,
  furry-monster: Pluis, genie: Wessel, ghost: Sproet, gingerbread-man: Kruimel, giraffe: Gijs, goat: Greet,
  gorilla: Govert, hedgehog: Prikkel, helicopter: Hein, honeybee: Bea, horse: Hanna, ice-skater: Sanne, knight: Roel,
  lady-beetle: Stip, lion: Leo, lizard: Hanne, locomotive: Tjoek, lovebird: Lulu, mage: Tobias, mammoth: Mees,
  mermaid: Marina, miner: Mart, mole: Mo, monkey: Appie, moon-buggy: Maantje, mouse: Mila, mummy: Mimi, octopus: Okke,
  old-woman: Riet, otter: Olle, owl: Ubbe, panda: Ping, parasaurolophus: Pelle, parrot: Paco, pegasus: Wolkje,
  penguin: Piet, pig: Knor, pirate: Pier, pirate-captain: Kobus, pirate-cat: Lapje, pirate-cook: Kobie, pirate-girl: Parel,
  pirate-monkey: Kokos, plesiosaur: Plons, polar-bear: IJsbrand, prince: Floris, princess: Lize, pterodactyl: Teo,
  rabbit: Flip, racing-car: Flits, reindeer: Rens, road-roller: Wout, robot: Robbie, rower: Kaat, runner: Ruben,
  sauropod: Bo, seagull: Meike, seahorse: Zeger, seal: Sil, skateboarder: Stijn, skeleton: Rammel, skier: Sven,
  small-airplane: Vinnie, snail: Sjaak, snowman-without-snow: Vlokje, space-cat: Nova, space-dog: Komeet,
  spinosaurus: Spiro, squirrel: Nootje, stegosaurus: Stef, submarine: Bubbel, swan: Zwaantje, t-rex: Ties,
  teddy-bear: Knuf, tennis-player: Tess, tiger: Thijs, toucan: Toon, tractor: Tinus, triceratops: Trix,
  tropical-fish: Streep, tugboat: Sietse, turtle: Saar, unicorn: Ster, vampire: Victor, velociraptor: Vik, whale: Walter,
  wheelchair-racer: Wim, witch: Hella, worm: Wiebel, zebra: Zara}

places:
  beach: op het strand
  building-site: op de bouwplaats
  burrow: onder de grond
  castle: in het kasteel
  cave: in de grot
  desert: in de woestijn
  farm: op de boerderij
  forest: in het bos
  garden: in de tuin
  grotto: in de diepzee
  island: op het eiland
  jungle: in de jungle
  mine: in de mijn
  moon: op de maan
  ocean: op zee
  racetrack: op de racebaan
  railway: op de rails
  reef: bij het koraalrif
  river: op de rivier
  ruins: tussen de ruïnes
  ship: op het schip
  sky: tussen de wolken
  slopes: in de sneeuw
  snow: op het ijs
  space: in de ruimte
  starbase: op de ruimtebasis
  sweets: in Snoepland
  town: in de stad
  volcano: tussen de vulkanen

scenes:
  beach: [Een dagje aan zee, Zand en steentjes, Zand tussen je tenen, "Naar het strand!"]
  building-site: [Steen voor steen, Hard aan het werk, De drukke bouwplaats, "Pas op, een muur!"]
  burrow: [Het kronkelhol, Diep graven, Overal gangen, De geheime tunnel]
  castle: [Binnen de kasteelmuren, De geheime gang, Van zaal naar zaal, De oude burcht]
  cave: ["De grot in!", "Hallo, echo!", Diep in de rots, De kronkelgrot]
  desert: [Dwars door de woestijn, Het zandstenen doolhof, Heet en stoffig, De rotskloof]
  farm: [Het strodoolhof, Een rondje over het erf, Oogsttijd, Tussen de strobalen]
  forest: ["Het bos in!", Het slingerpaadje, Tussen de bomen, Diep in het bos]
  garden: [Het heggendoolhof, Een rondje door de tuin, Achter de heg, Het tuinpad]
  grotto: [De verborgen grot, "Diep, dieper, diepst", Een diepe duik, "Blub, blub!"]
  island: [Het eilandavontuur, "Land in zicht!", Het geheime eiland, Paadjes in het zand]
  jungle: [Diep in de jungle, Tussen de bladeren, Het oerwoudpad, "Wat ritselt daar?"]
  mine: [De oude mijn, Schachten en gangen, "De mijn in!", De geheime schacht]
  moon: [De maanwandeling, "Pas op, kraters!", Een kleine stap, Maanstof]
  ocean: [De oceaan over, Over de golven, De wijde blauwe zee, Een lange zeereis]
  racetrack: ["Op uw plaatsen!", De bocht om, "De baan op!", In volle vaart]
  railway: ["Instappen maar!", Tjoeketjoek, Op het goede spoor, "Op volle stoom!"]
  reef: [Het koraaldoolhof, Onder water, "Spetter, spat!", Rond het rif]
  river: [De kronkelrivier, Met de stroom mee, Langs de beek, Kabbelend water]
  ruins: [Door de oude ruïne, De overwoekerde ruïne, Het geheim van de stenen, De vergeten stad]
  ship: [Onder het dek, In de buik van het schip, "Anker op!", Van dek naar dek]
  sky: [Boven de wolken, "Hoog, hoger, hoogst", Het wolkendoolhof, Hoog in de lucht]
  slopes: [Door de sneeuw, De witte berg, "Roetsj!", Sporen in de sneeuw]
  snow: [Het ijsdoolhof, Glibberen en glijden, "Brrr, wat koud!", Muren van ijs]
  space: ["De ruimte in!", Tussen de sterren, Dwars door de Melkweg, Ver van huis]
  starbase: [De ruimtebasis, Een verre planeet, De geheime missie, "Welkom op de basis!"]
  sweets: [Luilekkerland, Suiker en streepjes, Een plakkerige puzzel, Iets lekkers]
  town: [Dwars door de stad, Een rondje door de stad, De drukke straten, Om de hoek]
  volcano: ["Pas op, lava!", "Heet, heet, heet!", De vuurvallei, "Rommeldebommel!"]

themes:
  animals: ["Wat een beestenboel!", Een wilde tocht, "Wie komt daar aan?", Dierenpret]
  autumn: [Een herfstwandeling, Een gouden dag, "Het is herfst!", "Trek je jas aan!"]
  bugs: [Kriebelbeestjes, Een kleine reiziger, Klein maar dapper, Een bezig beestje]
  building-sites: [Werk aan de winkel, Een zware klus, "Uit de weg!", "Aan de slag!"]
  christmas: ["Vrolijk kerstfeest!", "Het is bijna kerst!", Kerstpret, Een kerstwens, "Kling, klokje, klingeling"]
  dinosaurs: ["Stamp, stamp, brul!", "Lang, lang geleden", Een puzzel uit de oertijd, "De dino’s zijn los!",
    In de dinotijd, De verloren wereld]
  easter: ["Vrolijk Pasen!", Een paasverrassing, "Hoera, het is Pasen!", Paasochtend]
  fairy-tale: [Er was eens, Nog lang en gelukkig, Net een sprookje, Hier ver vandaan]
  farm: ["Lekker naar buiten!", Op het platteland, Klusjes op het erf, In de frisse lucht]
  halloween: ["Een snoepje of een grapje!", "Boe!", "Lekker griezelen!", Hocus pocus, Een griezeltocht]
  jungle: [Op safari, De wildernis roept, Een wild avontuur, De grote expeditie]
  pirates: ["Hijs de zeilen!", "Ahoi!", "Alle hens aan dek!", Een piratenavontuur, "Vooruit, maatjes!"]
  sea: [Een zeeavontuur, "Hoera, de zee!", Geheimen van de zee, Woelige baren]
  space: ["Drie, twee, één!", Een andere wereld, Een ruimteavontuur, "Hallo, aarde!"]
  sport: ["Ga voor goud!", "Doe je best!", Tijd om te trainen, "Wat een kampioen!"]
  spring: ["Het is lente!", Een lenteochtend, Alles groeit en bloeit, Lentekriebels]
  summer: [Zomervakantie, Pret in de zon, Een heerlijke dag, "Hoera, het is zomer!"]
  unicorns: [Een snufje magie, Doe een wens, Glitter en glans, Het betoverde pad, Een toverdag]
  valentines-day: [Ik vind je lief, Veel liefs, Dikke vrienden, Een lieve verrassing]
  vehicles: [Onderweg, "Daar gaan we!", Een lange reis, "Zijn we er al?"]
  winter: [Een winterwandeling, Winterpret, "Hallo, winter!", Een ijskoude dag]
