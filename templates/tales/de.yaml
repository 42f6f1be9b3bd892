# Model-written, and not checked by a native speaker. en.yaml explains this file.

hero_titles:
  - "{hero} {place}"
  - "Ein großer Tag für {hero_object}"
  - "{hero} auf großer Tour"
  - "Hier entlang, {hero_name}!"
  - "{hero} findet den Weg"
  - "Schon ist {hero} unterwegs!"
  - "{hero} und {goal}"
  - "Weiter so, {hero_name}!"
  - "Hier kommt {hero}!"
  - "Gute Reise, {hero_name}!"
  - "{hero} legt los"
  - "Wohin jetzt, {hero_name}?"
  - "Ein Rätsel für {hero_object}"
  - "{hero} hat einen Plan"
  - "Gleich geschafft, {hero_name}!"
  - "{hero} gibt nicht auf"
  - "Wohin will {hero}?"
goal_titles:
  - "Wo ist {goal}?"
  - "Gesucht wird {goal}"
  - "Finde {goal_object}!"
  - "Wir suchen {goal_object}"
  - "Am Ziel wartet {goal}"
  - "Wer findet {goal_object}?"
  - "Nächster Halt: {goal}"
  - "Da ist ja {goal}!"
place_titles:
  - "Ein Abenteuer {place}"
  - "Verirrt {place}"
  - "Ein Tag {place}"
  - "Kreuz und quer {place}"
  - "Rätselspaß {place}"
  - "Unterwegs {place}"
  - "Überraschung {place}"
  - "Ein Ausflug {place}"
  - "Ein Wettrennen {place}"
  - "Spurensuche {place}"
plain_titles:
  - "Finde den Weg"
  - "Wo geht’s lang?"
  - "Kreuz und quer"
  - "Der lange Weg"
  - "Auf los geht’s los!"
  - "Fast am Ziel"
  - "Im Zickzack"
  - "Auf heißer Spur"
  - "Links oder rechts?"
  - "Schritt für Schritt"
  - "Immer der Nase nach"
  - "Ganz schön knifflig!"

sentences:
  - "{hero} sucht {goal_object}. Zeichne den Weg!"
  - "Bring {hero_object} ans Ziel. Dort wartet {goal}."
  - "{hero} möchte {goal_object} finden. Hilfst du mit?"
  - "Wie kann {hero} {goal_object} erreichen?"
  - "Führe {hero_object} durchs Labyrinth und finde {goal_object}."
  - "{hero} will {goal_object} erreichen. Findest du den Weg?"
  - "Wo ist nur {goal}? Führe {hero_object} dorthin!"
plain_sentences:
  - "{hero} hat sich verirrt. Zeichne den Weg durchs Labyrinth."
  - "Such dir einen Weg und finde {goal_object}."
  - "Finde den Weg durchs Labyrinth."
warnings:
  - "Mach einen Bogen um {hazard_object}!"
  - "Vorsicht, da ist {hazard}!"
  - "Stoß nicht gegen {hazard_object}!"
questions:
  - "Entdeckst du {spot_object}?"
  - "Wo versteckt sich {spot}?"
  - "Suche auch {spot_object}."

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
  cave: [Die Kristallhöhle, "Hallo, Echo!", Tief im Fels, Die Glitzerhöhle]
  desert: [Quer durch die Wüste, Das Sandsteinlabyrinth, Heiß und staubig, Die Felsenschlucht]
  farm: [Das Strohlabyrinth, Rund um den Hof, Erntezeit, Zwischen den Strohballen]
  forest: ["Ab in den Wald!", Der verschlungene Pfad, Zwischen den Bäumen, Die geheime Lichtung]
  garden: [Der Irrgarten, Eine Runde durchs Grüne, Hinter den Hecken, Der Gartenweg]
  grotto: [Die verborgene Grotte, Unter dem Meeresgrund, Tief getaucht, "Blubb, blubb!"]
  island: [Das Inselabenteuer, "Land in Sicht!", Die geheime Insel, Wege im Sand]
  jungle: [Tief im Dschungel, Durchs Blätterdickicht, Der Urwaldpfad, "Was raschelt da?"]
  mine: [Das alte Bergwerk, Schächte und Stollen, "Glück auf!", Der geheime Schacht]
  moon: [Der Mondspaziergang, "Achtung, Krater!", Ein kleiner Schritt, Mondstaub]
  ocean: [Über den Ozean, Von Welle zu Welle, Das weite blaue Meer, Die große Überfahrt]
  racetrack: ["Auf die Plätze!", "Ab in die Kurve!", Die letzte Runde, Mit vollem Tempo]
  railway: ["Alles einsteigen!", "Tschu, tschu!", Auf dem richtigen Gleis, Bis zur Endstation]
  reef: [Das Korallenlabyrinth, Unter Wasser, "Plitsch, platsch!", Rund ums Riff]
  river: [Der kurvige Fluss, Immer mit dem Strom, Am Bach entlang, Wo das Wasser plätschert]
  ruins: [Der verlorene Tempel, Überwucherte Ruinen, Das Geheimnis der Steine, Die vergessene Stadt]
  sky: [Über den Wolken, Hoch hinaus, Das Wolkenlabyrinth, Hoch am Himmel]
  slopes: [Durch den Schnee, Der verschneite Berg, "Bahn frei!", Spuren im Schnee]
  snow: [Das Eislabyrinth, Die Rutschpartie, "Brrr, ist das kalt!", Mauern aus Eis]
  space: ["Ab ins All!", Zwischen den Sternen, Quer durch die Galaxie, Weit weg von zu Hause]
  starbase: [Die Sternenbasis, Ein ferner Planet, In geheimer Mission, "Alle auf ihre Posten!"]
  sweets: [Im Schlaraffenland, Zuckersüß und bunt, Ein klebriges Rätsel, Etwas zum Naschen]
  town: [Quer durch die Stadt, "So viel Verkehr!", Trubel auf den Straßen, Gleich um die Ecke]
  volcano: ["Vorsicht, Lava!", "Heiß, heiß, heiß!", Das Tal des Feuers, Es grollt und brodelt]

themes:
  animals: [Tierisch was los, Ein wilder Ausflug, "Wessen Spur ist das?", Bei den Tieren]
  autumn: [Ein Herbstspaziergang, Ein goldener Tag, Der Herbst ist da, "Zieh dich warm an!"]
  bugs: ["Kribbel, krabbel", Klein auf großer Reise, "Klein, aber oho!", Winzig und fleißig]
  building-sites: [Es gibt viel zu tun, "Hau ruck!", "Platz da!", "An die Arbeit!"]
  christmas: ["Frohe Weihnachten!", "Ho, ho, ho!", Bald ist Heiligabend, Ein Weihnachtswunsch, "Kling, Glöckchen!"]
  dinosaurs: ["Stampf, stampf, brüll!", "Vor langer, langer Zeit", Ein Rätsel aus der Urzeit,
    "Die Dinos sind los!", "Wer brüllt denn da?", Die vergessene Welt]
  easter: ["Frohe Ostern!", Die Osterüberraschung, "Hoppel, hoppel, hopp!", Am Ostermorgen]
  fairy-tale: [Es war einmal, "Ende gut, alles gut", Drei Wünsche, Hinter den sieben Bergen]
  farm: [Früh aus den Federn, Ein Tag auf dem Land, Viel zu tun auf dem Hof, Spuren im Matsch]
  halloween: ["Süßes oder Saures!", "Buh!", Zur Geisterstunde, Hokuspokus, Ein gruseliger Ausflug]
  jungle: [Auf Safari, Die Wildnis ruft, Ein wildes Abenteuer, Die große Expedition]
  pirates: ["Leinen los!", "Ahoi!", "Beim Klabautermann!", Die Schatzsuche, "Aye, aye, Käpt’n!"]
  sea: [Ein salziges Abenteuer, Ebbe und Flut, Geheimnisse des Meeres, "Wellen, Wind und Wasser"]
  space: ["Drei, zwei, eins!", Fremde Welten, Ein Weltraumabenteuer, "Erde, bitte kommen!"]
  sport: ["Hol dir Gold!", Das große Rennen, Zeit fürs Training, "Einfach spitze!"]
  spring: [Der Frühling ist da, Ein Frühlingsmorgen, Alles wächst und blüht, Frisch und grün]
  summer: [Sommerferien, Spaß in der Sonne, Ein herrlicher Tag, Der längste Tag]
  unicorns: [Eine Prise Zauber, "Wünsch dir was!", Glitzer und Glanz, Der verzauberte Weg, "Träum schön!"]
  valentines-day: [Ich hab dich lieb, Von Herzen, Beste Freunde, Eine süße Überraschung]
  vehicles: ["Gute Fahrt!", "Motoren an!", Eine lange Reise, "Sind wir bald da?"]
  winter: [Ein Winterspaziergang, Frostiger Spaß, Frau Holle war da, Ein eiskalter Tag]
