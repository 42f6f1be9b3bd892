# Model-written, and not checked by a native speaker. en.yaml explains this file.

name_titles:
  - "Los, {nickname}, los!"
  - "{nickname} {place}"
  - "Ein großer Tag für {nickname}"
  - "Hier kommt {nickname}!"
  - "{nickname} und {goal}"
  - "Hier entlang, {nickname}!"
  - "Ein Hoch auf {nickname}!"
  - "Auf geht’s, {nickname}!"
  - "{nickname} auf großer Tour"
  - "Wohin jetzt, {nickname}?"
  - "Achtung, fertig, {nickname}!"
  - "{nickname} legt los"
  - "Du schaffst das, {nickname}!"
  - "Hallo, {nickname}!"
  - "Platz da für {nickname}!"
  - "Komm mit, {nickname}!"
  - "Wohin will {nickname}?"
  - "{nickname} findet den Weg"
  - "Viel Glück, {nickname}!"
  - "Gute Reise, {nickname}!"
  - "Schau mal, da ist {nickname}!"
hero_titles:
  - "{hero} {place}"
  - "Ein großer Tag für {hero_object}"
  - "{hero} auf großer Tour"
  - "Hier entlang, {hero_name}!"
  - "{hero} findet den Weg"
  - "Ein Hoch auf {hero_object}!"
  - "{hero} und {goal}"
  - "Auf geht’s, {hero_name}!"
  - "Hier kommt {hero}!"
  - "Gute Reise, {hero_name}!"
  - "{hero} legt los"
  - "Wohin jetzt, {hero_name}?"
  - "Platz da für {hero_object}!"
  - "Viel Glück, {hero_name}!"
  - "Hallo, {hero_name}!"
  - "Wohin will {hero}?"
goal_titles:
  - "Unser Ziel: {goal}"
  - "{goal} wartet schon!"
  - "Finde {goal_object}!"
  - "Wie erreichen wir {goal_object}?"
  - "Am Ziel wartet {goal}"
  - "Wer erreicht {goal_object}?"
  - "Nächster Halt: {goal}"
  - "Da ist ja {goal}!"
place_titles:
  - "Ein Abenteuer {place}"
  - "Im Zickzack {place}"
  - "Ein Tag {place}"
  - "Kreuz und quer {place}"
  - "Rätselspaß {place}"
  - "Unterwegs {place}"
  - "Viel Spaß {place}!"
  - "Ein Ausflug {place}"
  - "Hin und her {place}"
  - "Auf Tour {place}"
plain_titles:
  - "Finde den Weg"
  - "Wo geht’s lang?"
  - "Kreuz und quer"
  - "Der lange Weg"
  - "Auf los geht’s los!"
  - "Du schaffst das!"
  - "Im Zickzack"
  - "Auf heißer Spur"
  - "Links oder rechts?"
  - "Schritt für Schritt"
  - "Immer der Nase nach"
  - "Ganz schön knifflig!"

name_sentences:
  - "{nickname}, {hero}, sucht {goal_object}. Hilfst du mit?"
  - "Wie kann {nickname}, {hero}, {goal_object} erreichen?"
  - "Das ist {nickname}, {hero}. Am Ziel wartet {goal}!"
  - "{nickname}, {hero}, will {goal_object} erreichen. Wo geht’s lang?"
  - "Findet {nickname}, {hero}, {goal_object}? Mit dir bestimmt!"
  - "Hier kommt {nickname}, {hero}. Findet zusammen {goal_object}!"
  - "{nickname}, {hero}, möchte {goal_object} finden. Zeig den Weg!"
  - "{nickname}, {hero}, braucht dich, um {goal_object} zu erreichen!"
sentences:
  - "{hero} sucht {goal_object}. Hilfst du mit?"
  - "Bring {hero_object} ans Ziel. Dort wartet {goal}!"
  - "{hero} möchte {goal_object} finden. Zeig den Weg!"
  - "Wie kann {hero} {goal_object} erreichen?"
  - "{hero} braucht dich, um {goal_object} zu erreichen!"
  - "{hero} will {goal_object} erreichen. Wo geht’s lang?"
  - "{goal} wartet schon. Bring {hero_object} hin!"
plain_sentences:
  - "Bringst du {hero_object} durchs Labyrinth?"
  - "Am Ziel wartet {goal}. Findest du den Weg?"
  - "Findest du den Weg durchs Labyrinth?"
warnings:
  - "Mach einen Bogen um {hazard_object}!"
  - "Vorsicht, da ist {hazard}!"
  - "Stoß nicht gegen {hazard_object}!"
  - "Pass auf, {hazard} versperrt den Weg!"
questions:
  - "Entdeckst du {spot_object}?"
  - "Siehst du {spot_object}?"
  - "Kannst du auf {spot_object} zeigen?"
  - "Schau genau! Siehst du {spot_object}?"

names: {alien: Zorp, ankylosaurus: Anton, ant: Amelie, astronaut: Armin, baby-alien: Mo, baby-chick: Pieps,
  baby-dinosaur: Didi, baby-unicorn: Fünkchen, badger: Dario, basketball-player: Basti, bear: Bruno, beaver: Bodo,
  beetle: Karl, bird: Rosi, black-cat: Mira, bug: Rita, builder: Bernd, bulldozer: Paula, bus: Bubi, butterfly: Silas,
  camel: Kalle, cat: Minka, cement-mixer: Manni, chicken: Henni, cow: Lotte, crab: Karla, crane-truck: Kuno, cricket: Hugo,
  cyclist: Rike, deer: Rieke, diver: Timo, dog: Bello, dolphin: Deniz, dragon: Dirk, dragonfly: Lilli, duck: Erna,
  dump-truck: Kurt, elephant: Emil, elf: Willi, ewe: Wolli, excavator: Baldo, explorer: Frida, fairy: Fina, farmer: Hannes,
  fire-engine: Florian, fish: Finn, flamingo: Flo, footballer: Fanny, forklift: Gerd, fox: Fritz, frog: Fred,
  furry-monster: Wuschel, genie: Jamal, ghost: Gustav, gingerbread-man: Krümel, giraffe: Gina, goat: Zita, gorilla: Gregor,
  hedgehog: Ingo, helicopter: Heiko, honeybee: Bine, horse: Polly, ice-skater: Elli, knight: Rudi, lady-beetle: Mats,
  lion: Leo, lizard: Edda, locomotive: Lola, lovebird: Lulu, mage: Zeno, mammoth: Malte, mermaid: Marina, miner: Berni,
  mole: Max, monkey: Alfi, moon-buggy: Moni, mouse: Mimi, mummy: Mona, octopus: Kai, old-woman: Else, otter: Otto,
  owl: Ella, panda: Paul, parasaurolophus: Paco, parrot: Pedro, pegasus: Pelle, penguin: Piet, pig: Susi, pirate: Pit,
  pirate-captain: Knut, pirate-cat: Pia, pirate-cook: Jens, pirate-girl: Pina, pirate-monkey: Koko, plesiosaur: Pepe,
  polar-bear: Erik, prince: Peter, princess: Paulina, pterodactyl: Falk, rabbit: Hoppel, racing-car: Flitzi,
  reindeer: Runa, road-roller: Wilma, robot: Blinki, rower: Katja, runner: Lukas, sauropod: Bert, seagull: Merle,
  seahorse: Sina, seal: Ronja, skateboarder: Sven, skeleton: Klappi, skier: Sepp, small-airplane: Flip, snail: Selma,
  snowman-without-snow: Flocke, space-cat: Nova, space-dog: Komet, spinosaurus: Spiro, squirrel: Nussi,
  stegosaurus: Steffen, submarine: Ulli, swan: Sören, t-rex: Tilo, teddy-bear: Knuffi, tennis-player: Tina, tiger: Theo,
  toucan: Toni, tractor: Torben, triceratops: Tom, tropical-fish: Fips, tugboat: Hein, turtle: Trudi, unicorn: Stella,
  vampire: Viktor, velociraptor: Veit, whale: Walter, wheelchair-racer: Rico, witch: Hedda, worm: Wim, zebra: Zora}

places:
  beach: am Strand
  building-site: auf der Baustelle
  burrow: unter der Erde
  castle: in der Burg
  cave: in der Höhle
  desert: in der Wüste
  farm: auf dem Bauernhof
  forest: im Wald
  garden: im Garten
  grotto: in der Tiefsee
  island: auf der Insel
  jungle: im Dschungel
  mine: im Bergwerk
  moon: auf dem Mond
  ocean: auf hoher See
  racetrack: auf der Rennstrecke
  railway: auf Schienen
  reef: im Korallenriff
  river: am Fluss
  ruins: in den Ruinen
  ship: auf dem Schiff
  sky: in den Wolken
  slopes: im Schnee
  snow: auf dem Eis
  space: im Weltall
  starbase: auf der Sternenbasis
  sweets: im Zuckerland
  town: in der Stadt
  volcano: im Land der Vulkane

scenes:
  beach: [Ein Tag am Meer, Sand und Kieselsteine, Sand zwischen den Zehen, "Ab an den Strand!"]
  building-site: [Stein auf Stein, "Hier wird gebaut!", Die große Baustelle, "Vorsicht, Mauer!"]
  burrow: [Der verwinkelte Bau, Tief gebuddelt, Überall Gänge, Der geheime Tunnel]
  castle: [Hinter den Burgmauern, Der Geheimgang, Durch Säle und Höfe, Das alte Gemäuer]
  cave: ["Ab in die Höhle!", "Hallo, Echo!", Tief im Fels, Die verwinkelte Höhle]
  desert: [Quer durch die Wüste, Das Sandsteinlabyrinth, Heiß und staubig, Die Felsenschlucht]
  farm: [Das Strohlabyrinth, Rund um den Hof, Erntezeit, Zwischen den Strohballen]
  forest: ["Ab in den Wald!", Der verschlungene Pfad, Zwischen den Bäumen, Tief im Wald]
  garden: [Der Irrgarten, Eine Runde durchs Grüne, Hinter den Hecken, Der Gartenweg]
  grotto: [Die verborgene Grotte, "Tiefer, immer tiefer!", Tief getaucht, "Blubb, blubb!"]
  island: [Das Inselabenteuer, "Land in Sicht!", Die geheime Insel, Wege im Sand]
  jungle: [Tief im Dschungel, Durchs Blätterdickicht, Der Urwaldpfad, "Was raschelt da?"]
  mine: [Das alte Bergwerk, Schächte und Stollen, "Glück auf!", Der geheime Schacht]
  moon: [Der Mondspaziergang, "Achtung, Krater!", Ein kleiner Schritt, Mondstaub]
  ocean: [Über den Ozean, Von Welle zu Welle, Das weite blaue Meer, Die große Überfahrt]
  racetrack: ["Auf die Plätze!", "Ab in die Kurve!", "Ab auf die Piste!", Mit vollem Tempo]
  railway: ["Alles einsteigen!", "Tschu, tschu!", Auf dem richtigen Gleis, "Mit Volldampf voraus!"]
  reef: [Das Korallenlabyrinth, Unter Wasser, "Plitsch, platsch!", Rund ums Riff]
  river: [Der kurvige Fluss, Immer mit dem Strom, Am Bach entlang, Wo das Wasser plätschert]
  ruins: [Durch die alten Ruinen, Überwucherte Ruinen, Das Geheimnis der Steine, Die vergessene Stadt]
  ship: [Unter Deck, Im Bauch des Schiffes, "Anker lichten!", Von Deck zu Deck]
  sky: [Über den Wolken, Hoch hinaus, Das Wolkenlabyrinth, Hoch am Himmel]
  slopes: [Durch den Schnee, Der verschneite Berg, "Bahn frei!", Spuren im Schnee]
  snow: [Das Eislabyrinth, Die Rutschpartie, "Brrr, ist das kalt!", Mauern aus Eis]
  space: ["Ab ins All!", Zwischen den Sternen, Quer durch die Galaxie, Weit weg von zu Hause]
  starbase: [Die Sternenbasis, Ein ferner Planet, In geheimer Mission, "Willkommen auf der Basis!"]
  sweets: [Im Schlaraffenland, Zuckersüß und bunt, Ein klebriges Rätsel, Etwas zum Naschen]
  town: [Quer durch die Stadt, "Ab in die Stadt!", Trubel auf den Straßen, Gleich um die Ecke]
  volcano: ["Vorsicht, Lava!", "Heiß, heiß, heiß!", Das Tal des Feuers, Es grollt und brodelt]

themes:
  animals: [Tierisch was los, Ein wilder Ausflug, "Wer kommt denn da?", Bei den Tieren]
  autumn: [Ein Herbstspaziergang, Ein goldener Tag, Der Herbst ist da, "Zieh dich warm an!"]
  bugs: ["Kribbel, krabbel", Klein auf großer Reise, "Klein, aber oho!", Winzig und fleißig]
  building-sites: [Es gibt viel zu tun, "Hau ruck!", "Platz da!", "An die Arbeit!"]
  christmas: ["Frohe Weihnachten!", "Bald ist Weihnachten!", Weihnachtszauber, Ein Weihnachtswunsch,
    "Kling, Glöckchen!"]
  dinosaurs: ["Stampf, stampf, brüll!", "Vor langer, langer Zeit", Ein Rätsel aus der Urzeit, "Die Dinos sind los!",
    Zur Zeit der Dinos, Die vergessene Welt]
  easter: ["Frohe Ostern!", Die Osterüberraschung, "Hurra, es ist Ostern!", Am Ostermorgen]
  fairy-tale: [Es war einmal, "Ende gut, alles gut", Wie im Märchen, Hinter den sieben Bergen]
  farm: ["Hurra, aufs Land!", Ein Tag auf dem Land, Viel zu tun auf dem Hof, An der frischen Luft]
  halloween: ["Süßes oder Saures!", "Buh!", "Schaurig schön!", Hokuspokus, Ein gruseliger Ausflug]
  jungle: [Auf Safari, Die Wildnis ruft, Ein wildes Abenteuer, Die große Expedition]
  pirates: ["Leinen los!", "Ahoi!", "Beim Klabautermann!", Ein Piratenabenteuer, "Auf ins Abenteuer!"]
  sea: [Ein Meeresabenteuer, "Hurra, das Meer!", Geheimnisse des Meeres, "Wellen, Wind und Wasser"]
  space: ["Drei, zwei, eins!", Fremde Welten, Ein Weltraumabenteuer, "Erde, bitte kommen!"]
  sport: ["Hol dir Gold!", "Gib dein Bestes!", Zeit fürs Training, "Einfach spitze!"]
  spring: [Der Frühling ist da, Ein Frühlingsmorgen, Alles wächst und blüht, Frisch und grün]
  summer: [Sommerferien, Spaß in der Sonne, Ein herrlicher Tag, "Hurra, der Sommer ist da!"]
  unicorns: [Eine Prise Zauber, "Wünsch dir was!", Glitzer und Glanz, Der verzauberte Weg, Ein zauberhafter Tag]
  valentines-day: [Ich hab dich lieb, Von Herzen, Beste Freunde, Eine süße Überraschung]
  vehicles: ["Gute Fahrt!", "Los geht die Fahrt!", Eine lange Reise, "Sind wir bald da?"]
  winter: [Ein Winterspaziergang, Frostiger Spaß, "Hallo, Winter!", Ein eiskalter Tag]
