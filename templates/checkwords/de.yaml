# Words that a board's route may spell. Model-written, and not checked by a native speaker.
young: >
  Bad Bär Bus Eis Fee Hai Heu Hof Hut Mai Reh See Tag Tee Tor Tür Uhr Uhu Weg Zoo Zug Auto Bach Ball Bank Baum
  Bild Boot Brot Buch Burg Dach Ente Eule Feld Gras Hase Haus Hose Igel Käse Keks Kiwi Klee Lamm Löwe Maus Meer Mond
  Nest Obst Rose Saft Sand Sofa Wald Wind Wolf Zaun Adler Ampel Apfel Beere Besen Biene Blatt Blume Brief Dachs
  Decke Eimer Erbse Fahne Feder Fisch Flöte Gabel Jacke Käfer Kakao Karte Katze Kekse Kerze Kette Koala Krone Küche
  Küken Lampe Licht Milch Mütze Panda Pferd Platz Quark Salat Schal Sonne Spiel Stein Stern Stift Stuhl Suppe Tafel
  Tanne Teddy Teich Tisch Torte Tulpe Vogel Wiese Wolke Zebra Ameise Ananas Bagger Banane Blumen Drache Eisbär
  Ferien Freund Frosch Garten Gemüse Herbst Himmel Kissen Kreide Kuchen Kürbis Löffel Melone Murmel Orange Rakete
  Roller Schatz Schiff Schnee Schule Schwan Sommer Strand Teller Tomate Traube Winter Zirkus Bahnhof Brunnen Dreirad
  Einhorn Fahrrad Familie Fenster Giraffe Hamster Karotte Kirsche Kleider Kompott Laterne Leopard Libelle Malbuch
  Märchen Papagei Pelikan Roboter Rutsche Schiffe Schloss Schrank Seehund Sonntag Spiegel Stiefel Teppich Traktor
  Trauben Trommel Waffeln Waldweg Zahnrad Zitrone Zwiebel Apfelmus Bauklotz Baumhaus Baustein Birnbaum Brötchen
  Eiscreme Erdbeere Fahrzeug Feldhase Flamingo Flugzeug Frühling Geschenk Hausboot Haustier Himbeere Holzhaus
  Kalender Kastanie Kätzchen Kirschen Kochtopf Krokodil Limonade Pfirsich Pullover Sandburg Schaufel Schaukel
  Schwalbe Seestern Teekanne Trompete Waschbär Zitronen Abenteuer Apfelbaum Apfelsaft Badewanne Bauernhof Bauklötze
  Baumkrone Baumstamm Baustelle Bettdecke Blaubeere Bleistift Brombeere Buntstift Dachboden Eisenbahn Eiswaffel
  Erdbeeren Fahrstuhl Federball Feuerwehr Gartentor Goldfisch Haferbrei Handschuh Himbeeren Holzpferd Kaninchen
  Kartoffel Kastanien Kleeblatt Lastwagen Löwenzahn Malkasten Mandarine Marmelade Mondlicht Obstsalat Rollschuh
  Ruderboot Sandeimer Schlitten Schulbuch Segelboot Sommertag Sonnenhut Spielauto Spielball Spielhaus Spielzeug
  Sternchen Turnschuh Vogelhaus Windmühle Wintertag Wolldecke Zauberhut Bärenhöhle Bilderbuch Blaubeeren Blumenbeet
  Blumentopf Blumenvase Brombeeren Federmappe Gartenhaus Gartenzaun Geburtstag Käsekuchen Kinderbett Kinderbuch
  Kinderlied Kirschbaum Kirschsaft Kuchenform Lagerfeuer Laubhaufen Leuchtturm Lokomotive Luftballon Mandarinen
  Mondschein Murmeltier Obstgarten Obstkuchen Prinzessin Puppenhaus Sandkasten Schneeball Schneehase Schneemann
  Schokolade Schwimmbad Spielplatz Spielwiese Springseil Tannenbaum Vogelfeder Weintraube Apfelkuchen Blumenwiese
  Dinosaurier Kuscheltier Marienkäfer Schatzkarte Schatztruhe Schildkröte Schultasche Seifenblase Sonnenblume
  Eichhörnchen Gummistiefel Hubschrauber Kindergarten Schneeflocke Seifenblasen Sonnenschein Streichelzoo
older: >
  Alm Bau Duo Erz Ion Kap Lot Pol Rad Ski Tal Tau Ton Atom Bahn Berg Chor Damm Düne Ebbe Echo Erde Fels Film Flut
  Gold Golf Judo Kanu Kran Lava Mast Moor Moos Neon Note Oase Oboe Oper Riff Takt Tanz Turm Ufer Volt Watt Werk
  Zahl Zink Achse Ahorn Anker Arena Atlas Bucht Bühne Cello Delta Eiche Eisen Fähre Falke Fjord Fluss Frost Geige
  Gleis Hafen Halle Harfe Heide Höhle Hotel Kabel Kajak Klang Klima Komet Kraft Kreis Kunst Küste Laser Linse Magma
  Motor Musik Natur Nebel Orbit Orgel Ozean Pilot Pixel Probe Quarz Radar Radio Reise Roman Route Ruder Segel Sport
  Stadt Stahl Strom Sturm Tempo Welle Wüste Akkord Arktis Balkon Basalt Bronze Chemie Fabrik Formel Fossil Geysir
  Globus Granit Hockey Kamera Karate Klippe Kosmos Krater Kupfer Kuppel Lagune Lawine Magnet Meteor Mosaik Museum
  Palast Physik Planet Prisma Quelle Rekord Safari Schach Silber Sonate Steppe Tennis Tundra Tunnel Vulkan Walzer
  Algebra Antenne Äquator Atelier Ausflug Dampfer Diamant Element Energie Galaxie Galerie Gebirge Gedicht Kapitän
  Klavier Konzert Lexikon Melodie Mineral Molekül Nordpol Posaune Rathaus Regatta Savanne Smaragd Stadion Technik
  Theater Tornado Turbine Turnier Viadukt Weltall Archipel Batterie Biologie Brandung Diagramm Dirigent Elektron
  Erfinder Fahrplan Fernglas Fernrohr Festival Forscher Geologie Gewitter Handball Kristall Marathon Maschine
  Meerenge Meteorit Mikrofon Panorama Planeten Pyramide Rhythmus Satellit Schlucht Seilbahn Sinfonie Skulptur
  Weltraum Windrose Architekt Astronaut Barometer Bergwiese Bernstein Brennglas Dschungel Edelstein Erdkruste
  Erfindung Flughafen Forschung Geometrie Gleichung Gletscher Kalkstein Kilometer Klimazone Komponist Kontinent
  Kreislauf Labyrinth Landkarte Mikroskop Mondphase Nordlicht Orchester Raumfahrt Sandstein Segelflug Stadtplan
  Sternbild Symmetrie Tonleiter Triathlon Universum Wanderung Wanderweg Weltreise Windkraft Zeitreise Astronomie
  Atmosphäre Basketball Bibliothek Eisscholle Elektronik Entfernung Expedition Experiment Flussdelta Fotografie
  Hochsprung Instrument Klarinette Kontinente Landschaft Luftschiff Magnetfeld Mathematik Mineralien Mondkrater
  Naturkunde Navigation Polarlicht Raumschiff Satelliten Sauerstoff Schlagzeug Sonnenwind Sportplatz Stadthalle
  Stadtmauer Steinbruch Sternkarte Sternwarte Stromkreis Temperatur Tropfstein Umlaufbahn Vegetation Volleyball
  Weitsprung Windstärke Wirbelwind Architektur Bergsteiger Dampfschiff Fahrstrecke Fernsehturm Gewächshaus
  Hochgebirge Jahrhundert Lichtstrahl Meeresgrund Mondlandung Nordlichter Planetarium Raumstation Rennstrecke
  Schwerkraft Segelschiff Thermometer Universität Wellenlänge Wetterkarte Zahnradbahn Mondschatten Sonnensystem
  Wissenschaft
