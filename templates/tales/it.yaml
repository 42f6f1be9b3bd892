# Model-written, and not checked by a native speaker. en.yaml explains this file.

hero_titles:
  - "{hero} {place}"
  - "Un gran giorno per {hero}"
  - "{hero} va in esplorazione"
  - "Di qua, {hero_name}!"
  - "{hero} trova la strada"
  - "Dove va {hero}?"
  - "{hero} e {goal}"
  - "Forza, {hero_name}!"
  - "Ecco {hero}!"
  - "In viaggio con {hero}"
  - "{hero} parte all’avventura"
  - "Da che parte, {hero_name}?"
  - "Una sfida per {hero}"
  - "{hero} ha un piano"
  - "Ci sei quasi, {hero_name}!"
  - "{hero} va a spasso"
goal_titles:
  - "Dov’è {goal}?"
  - "Cerchiamo {goal_object}!"
  - "In marcia verso {goal}!"
  - "Ma dove sarà {goal}?"
  - "La strada verso {goal}"
  - "Chi troverà {goal_object}?"
  - "Prossima fermata: {goal}"
  - "Di corsa verso {goal}"
place_titles:
  - "Un’avventura {place}"
  - "Un giretto {place}"
  - "Una giornata {place}"
  - "Giri e rigiri {place}"
  - "Un enigma {place}"
  - "In esplorazione {place}"
  - "Una sorpresa {place}"
  - "Nascondino {place}"
  - "Una corsa {place}"
  - "Una grande sfida {place}"
plain_titles:
  - Trova la strada
  - "E adesso dove si va?"
  - Gira e rigira
  - La strada più lunga
  - "Pronti, partenza, via!"
  - Ci siamo quasi
  - A zigzag
  - Segui le tracce
  - "Destra o sinistra?"
  - Un passo alla volta
  - "Occhi aperti!"
  - "Che rompicapo!"
sentences:
  - "Aiuta {hero_object} a trovare {goal_object}."
  - "Guida {hero_object} verso {goal}."
  - "{hero} vuole raggiungere {goal_object}. Trova tu la strada."
  - "Puoi aiutare {hero_object} a raggiungere {goal_object}?"
  - "{hero} cerca {goal_object}. Traccia la strada."
  - "Aiuta {hero_object} a raggiungere {goal_object}."
  - "{hero} ha bisogno di te per trovare {goal_object}."
plain_sentences:
  - "{hero} non sa più dove andare. Traccia la strada nel labirinto."
  - "Traccia la strada per raggiungere {goal_object}."
  - Trova la strada nel labirinto.
warnings:
  - "Attenzione, evita {hazard_object}!"
  - "Non toccare {hazard_object}!"
  - "Non andare a sbattere contro {hazard}!"
questions:
  - "Riesci a vedere {spot_object}?"
  - "Dove si nasconde {spot}?"
  - "Cerca anche {spot_object}."

places:
  beach: in spiaggia
  building-site: in cantiere
  burrow: sottoterra
  castle: nel castello
  cave: nella grotta
  desert: nel deserto
  farm: nella fattoria
  forest: nel bosco
  garden: in giardino
  grotto: negli abissi
  island: sull’isola
  jungle: nella giungla
  mine: in miniera
  moon: sulla Luna
  ocean: in mezzo al mare
  racetrack: in pista
  railway: sui binari
  reef: tra i coralli
  river: sul fiume
  ruins: tra le rovine
  sky: tra le nuvole
  slopes: sulla neve
  snow: sul ghiaccio
  space: nello spazio
  starbase: nella base spaziale
  sweets: nel paese dei dolci
  town: in città
  volcano: tra i vulcani

scenes:
  beach: [Una giornata al mare, Sabbia e sassolini, A piedi nudi sulla sabbia, In riva al mare]
  building-site: [Mattone dopo mattone, "Tutti al lavoro!", Il grande cantiere, "Attenzione ai muri!"]
  burrow: [La tana tutta curve, "Scava, scava!", Gallerie dappertutto, Il tunnel segreto]
  castle: [Dentro le mura, Il passaggio segreto, Sale e cortili, Il labirinto di pietra]
  cave: [La grotta dei cristalli, "Senti l’eco?", Nel cuore della roccia, La caverna che luccica]
  desert: [Attraverso il deserto, Tra le dune, "Che caldo!", Il grande canyon]
  farm: [Il labirinto di paglia, Nella vecchia fattoria, Tempo di raccolto, Tra le balle di paglia]
  forest: [A spasso nel bosco, Il sentiero tutto curve, Tra gli alberi, La radura segreta]
  garden: [Il labirinto di siepi, Il giro del giardino, Dietro le siepi, Tra i vialetti]
  grotto: [La grotta nascosta, Sotto il fondo del mare, Un tuffo nel blu, "Glu, glu, glu!"]
  island: [L’isola misteriosa, "Terra in vista!", L’isola segreta, Sentieri di sabbia]
  jungle: [Nel cuore della giungla, Tra le foglie, Il sentiero della giungla, "Cos’è questo fruscio?"]
  mine: [La vecchia miniera, Pozzi e gallerie, Con pala e piccone, La galleria segreta]
  moon: [Passeggiata lunare, "Attenzione ai crateri!", Un piccolo passo, Polvere di luna]
  ocean: [Attraverso l’oceano, Sulle onde, Il grande mare blu, La lunga traversata]
  racetrack: ["Ai vostri posti!", "Occhio alla curva!", L’ultimo giro, A tutta velocità]
  railway: ["In carrozza!", "Ciuf, ciuf!", Sul binario giusto, Fino al capolinea]
  reef: [Il labirinto di corallo, In fondo al mar, Spruzzi e schizzi, La barriera corallina]
  river: [Le curve del fiume, Segui la corrente, Lungo il ruscello, Cerchi nell’acqua]
  ruins: [Il tempio perduto, Rovine tra il muschio, Il segreto delle pietre, La città dimenticata]
  sky: [Con la testa tra le nuvole, Sempre più in alto, Il labirinto di nuvole, Lassù nel cielo]
  slopes: ["Evviva la neve!", La montagna innevata, "Che bella discesa!", Sentieri bianchi]
  snow: [Il labirinto di ghiaccio, "Attenzione, si scivola!", "Brrr, che freddo!", Muri di ghiaccio]
  space: ["Si decolla!", Tra le stelle, Attraverso la galassia, Lontano da casa]
  starbase: [La base spaziale, Un pianeta lontano, Missione segreta, "Equipaggio a rapporto!"]
  sweets: [Il paese dei dolci, Tutto di zucchero, Un pasticcio appiccicoso, "Gnam, che bontà!"]
  town: [In giro per la città, L’ora di punta, Di strada in strada, Dietro l’angolo]
  volcano: ["Attenzione alla lava!", "Ahi, scotta!", La valle di fuoco, "Senti che brontolio!"]

themes:
  animals: [Zampe e zampette, A spasso nella natura, "Di chi sono queste orme?", Animali birichini]
  autumn: [Passeggiata d’autunno, Una giornata dorata, "Cric, croc!", "Copriti bene!"]
  bugs: [Il sentiero degli insetti, Un viaggio piccino piccino, Piccoli ma forti, "Che gran daffare!"]
  building-sites: [Lavori in corso, "Oh, issa!", "Fate largo!", È ora di lavorare]
  christmas: ["Buon Natale!", "Oh, oh, oh!", La vigilia di Natale, Un desiderio di Natale, "Din, don, dan!"]
  dinosaurs: ["Bum, bum, grrr!", "Tanto, tanto tempo fa", Un enigma preistorico, La corsa dei dinosauri,
    "Che ruggito!", Il mondo perduto]
  easter: ["Buona Pasqua!", Una sorpresa di Pasqua, "Hop, hop, hop!", La mattina di Pasqua]
  fairy-tale: [C’era una volta, Felici e contenti, I tre desideri, In un paese lontano]
  farm: [Al canto del gallo, Un giorno in campagna, "Quante cose da fare!", Tracce nel fango]
  halloween: ["Dolcetto o scherzetto?", "Buuu!", Un rumore nella notte, "Abracadabra!", Una passeggiata da brivido]
  jungle: [Si parte per il safari, Il richiamo della giungla, Un’avventura selvaggia, La grande spedizione]
  pirates: ["All’arrembaggio!", "Ehi, della nave!", "Corpo di mille balene!", Caccia al tesoro,
    "Agli ordini, capitano!"]
  sea: [Un’avventura marina, Sale la marea, I segreti del mare, Di onda in onda]
  space: ["Tre, due, uno!", Verso nuovi mondi, Un’avventura spaziale, "Pronto, Terra?"]
  sport: ["Vinca il migliore!", La grande gara, È ora di allenarsi, "Che fuoriclasse!"]
  spring: ["È primavera!", Un mattino di primavera, Tutto cresce, La bella stagione]
  summer: [Le vacanze estive, Giochi al sole, Una giornata perfetta, Il giorno più lungo]
  unicorns: [Un pizzico di magia, Esprimi un desiderio, Brillantini e scintille, Il sentiero incantato, Sogni d’oro]
  valentines-day: ["Buon San Valentino!", Con tanto affetto, Amici del cuore, Una dolce sorpresa]
  vehicles: ["Si parte!", "Accendete i motori!", Un lungo viaggio, "Quanto manca?"]
  winter: [Passeggiata d’inverno, Giochi d’inverno, È arrivato il gelo, Un freddo pungente]
