# Model-written, and not checked by a native speaker. en.yaml explains this file.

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
  - "Een puzzel voor {hero_object}"
  - "{hero} heeft een plan"
  - "Nog even, {hero_name}!"
  - "{hero} geeft niet op"
goal_titles:
  - "Waar is {goal}?"
  - "Speuren naar {goal_object}"
  - "Op naar {goal_object}!"
  - "Op zoek naar {goal_object}"
  - "Helemaal naar {goal_object}"
  - "Wie vindt {goal_object}?"
  - "Volgende halte: {goal}"
  - "De race naar {goal_object}"
place_titles:
  - "Een avontuur {place}"
  - "Verdwaald {place}"
  - "Een dagje {place}"
  - "Zigzaggen {place}"
  - "Puzzelen {place}"
  - "Op ontdekking {place}"
  - "Een verrassing {place}"
  - "Een tochtje {place}"
  - "Een race {place}"
  - "Speurtocht {place}"
plain_titles:
  - "Zoek de weg"
  - "Welke kant op?"
  - "Kriskras"
  - "Een flinke omweg"
  - "Klaar voor de start? Af!"
  - "We zijn er bijna"
  - "Het kronkelpad"
  - "Volg het spoor"
  - "Links of rechts?"
  - "Stap voor stap"
  - "Je neus achterna"
  - "Wat een puzzel!"

sentences:
  - "Help {hero_object} om {goal_object} te vinden."
  - "Breng {hero_object} naar {goal_object}."
  - "Wijs {hero_object} de weg naar {goal_object}."
  - "Kun jij {hero_object} naar {goal_object} brengen?"
  - "{hero} zoekt {goal_object}. Teken de weg."
  - "Help {hero_object} om bij {goal_object} te komen."
  - "Hoe komt {hero} bij {goal_object}?"
plain_sentences:
  - "{hero} is verdwaald. Teken de weg door het doolhof."
  - "Zoek de weg naar {goal_object}."
  - "Zoek de weg door het doolhof."
warnings:
  - "Pas op voor {hazard_object}!"
  - "Blijf uit de buurt van {hazard_object}!"
  - "Bots niet tegen {hazard_object} aan!"
questions:
  - "Zie jij {spot_object}?"
  - "Waar zit {spot} verstopt?"
  - "Zoek ook {spot_object}."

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
  cave: [De kristalgrot, "Hallo, echo!", Diep in de rots, De glinsterende grot]
  desert: [Dwars door de woestijn, Het zandstenen doolhof, Heet en stoffig, De rotskloof]
  farm: [Het strodoolhof, Een rondje over het erf, Oogsttijd, Tussen de strobalen]
  forest: ["Het bos in!", Het slingerpaadje, Tussen de bomen, De geheime open plek]
  garden: [Het heggendoolhof, Een rondje door de tuin, Achter de heg, Het tuinpad]
  grotto: [De verborgen grot, Onder de zeebodem, Een diepe duik, "Blub, blub!"]
  island: [Het eilandavontuur, "Land in zicht!", Het geheime eiland, Paadjes in het zand]
  jungle: [Diep in de jungle, Tussen de bladeren, Het oerwoudpad, "Wat ritselt daar?"]
  mine: [De oude mijn, Schachten en gangen, Graven naar schatten, De geheime schacht]
  moon: [De maanwandeling, "Pas op, kraters!", Een kleine stap, Maanstof]
  ocean: [De oceaan over, Over de golven, De wijde blauwe zee, Een lange zeereis]
  racetrack: ["Op uw plaatsen!", De bocht om, De laatste ronde, In volle vaart]
  railway: ["Instappen maar!", Tjoeketjoek, Op het goede spoor, Tot het eindstation]
  reef: [Het koraaldoolhof, Onder water, "Spetter, spat!", Rond het rif]
  river: [De kronkelrivier, Met de stroom mee, Langs de beek, Kabbelend water]
  ruins: [De verloren tempel, De overwoekerde ruïne, Het geheim van de stenen, De vergeten stad]
  sky: [Boven de wolken, "Hoog, hoger, hoogst", Het wolkendoolhof, Hoog in de lucht]
  slopes: [Door de sneeuw, De witte berg, "Roetsj!", Sporen in de sneeuw]
  snow: [Het ijsdoolhof, Glibberen en glijden, "Brrr, wat koud!", Muren van ijs]
  space: ["De ruimte in!", Tussen de sterren, Dwars door de Melkweg, Ver van huis]
  starbase: [De ruimtebasis, Een verre planeet, De geheime missie, "Iedereen op zijn post!"]
  sweets: [Luilekkerland, Suiker en streepjes, Een plakkerige puzzel, Iets lekkers]
  town: [Dwars door de stad, Spitsuur, De drukke straten, Om de hoek]
  volcano: ["Pas op, lava!", "Heet, heet, heet!", De vuurvallei, "Rommeldebommel!"]

themes:
  animals: ["Wat een beestenboel!", Een wilde tocht, "Van wie is dit spoor?", Dierenpret]
  autumn: [Een herfstwandeling, Een gouden dag, "Het is herfst!", "Trek je jas aan!"]
  bugs: [Kriebelbeestjes, Een kleine reiziger, Klein maar dapper, Een bezig beestje]
  building-sites: [Werk aan de winkel, Een zware klus, "Uit de weg!", "Aan de slag!"]
  christmas: ["Vrolijk kerstfeest!", "Ho, ho, ho!", Kerstavond, Een kerstwens, "Kling, klokje, klingeling"]
  dinosaurs: ["Stamp, stamp, brul!", "Lang, lang geleden", Een puzzel uit de oertijd,
    "De dino’s zijn los!", "Wie brult daar zo?", De verloren wereld]
  easter: ["Vrolijk Pasen!", Een paasverrassing, Huppel de huppel, Paasochtend]
  fairy-tale: [Er was eens, Nog lang en gelukkig, Drie wensen, Hier ver vandaan]
  farm: [Vroeg uit de veren, Op het platteland, Klusjes op het erf, Sporen in de modder]
  halloween: ["Een snoepje of een grapje!", "Boe!", Het spookuur, Hocus pocus, Een griezeltocht]
  jungle: [Op safari, De wildernis roept, Een wild avontuur, De grote expeditie]
  pirates: ["Hijs de zeilen!", "Ahoi!", "Alle hens aan dek!", Schatzoeken, "Tot uw orders, kapitein!"]
  sea: [Een zout avontuur, Eb en vloed, Geheimen van de zee, Woelige baren]
  space: ["Drie, twee, één!", Een andere wereld, Een ruimteavontuur, "Hallo, aarde!"]
  sport: ["Ga voor goud!", De grote wedstrijd, Tijd om te trainen, "Wat een kampioen!"]
  spring: ["Het is lente!", Een lenteochtend, Alles groeit en bloeit, Lentekriebels]
  summer: [Zomervakantie, Pret in de zon, Een heerlijke dag, De langste dag]
  unicorns: [Een snufje magie, Doe een wens, Glitter en glans, Het betoverde pad, Droom maar fijn]
  valentines-day: [Ik vind je lief, Veel liefs, Dikke vrienden, Een lieve verrassing]
  vehicles: [Onderweg, "Start de motor!", Een lange reis, "Zijn we er al?"]
  winter: [Een winterwandeling, Winterpret, Koning Winter was hier, Een ijskoude dag]
