# Model-written, and not checked by a native speaker. en.yaml explains this file.

name_titles:
  - "Vas-y, {nickname}, vas-y !"
  - "{nickname} {place}"
  - "Un grand jour pour {nickname}"
  - "Voilà {nickname} !"
  - "{nickname} et {goal}"
  - "Par ici, {nickname} !"
  - "Vive {nickname} !"
  - "En route, {nickname} !"
  - "{nickname} part à l’aventure"
  - "Par où passer, {nickname} ?"
  - "Un, deux, trois, {nickname} !"
  - "En balade avec {nickname}"
  - "À toi de jouer, {nickname} !"
  - "Bonjour, {nickname} !"
  - "Place à {nickname} !"
  - "Courage, {nickname} !"
  - "Où vas-tu, {nickname} ?"
  - "{nickname} trouve son chemin"
  - "Bonne chance, {nickname} !"
  - "Aidons {nickname} !"
  - "Regarde, c’est {nickname} !"
hero_titles:
  - "{hero} {place}"
  - "Un grand jour pour {hero}"
  - "{hero} part à l’aventure"
  - "Par ici, {hero_name} !"
  - "{hero} trouve son chemin"
  - "Où va {hero} ?"
  - "{hero} et {goal}"
  - "Courage, {hero_name} !"
  - "Voilà {hero} !"
  - "En route avec {hero}"
  - "Vive {hero} !"
  - "Par où passer, {hero_name} ?"
  - "Aidons {hero_object} !"
  - "Bonne chance, {hero_name} !"
  - "Bonjour, {hero_name} !"
  - "{hero} en balade"
goal_titles:
  - "Comment atteindre {goal_object} ?"
  - "Allons trouver {goal_object} !"
  - "En route vers {goal} !"
  - "En zigzag vers {goal}"
  - "Cap sur {goal} !"
  - "Qui atteindra {goal_object} ?"
  - "Prochain arrêt : {goal}"
  - "Pas à pas vers {goal}"
place_titles:
  - "Une aventure {place}"
  - "Un petit tour {place}"
  - "Une journée {place}"
  - "Tours et détours {place}"
  - "Une énigme {place}"
  - "En exploration {place}"
  - "En zigzag {place}"
  - "On s’amuse {place}"
  - "Par-ci, par-là {place}"
  - "Jeu de piste {place}"
plain_titles:
  - "Trouve le chemin"
  - "Par où passer ?"
  - "Tours et détours"
  - "Le chemin des écoliers"
  - "Un, deux, trois, partez !"
  - "À toi de jouer !"
  - "En zigzag"
  - "Sur la piste"
  - "À gauche ou à droite ?"
  - "Pas à pas"
  - "Ouvre l’œil !"
  - "Quel casse-tête !"

name_sentences:
  - "Aide {nickname} {hero} à trouver {goal_object}."
  - "Peux-tu guider {nickname} {hero} vers {goal} ?"
  - "{nickname} {hero} cherche {goal_object}. Montre-lui le chemin !"
  - "Conduis {nickname} {hero} vers {goal}."
  - "Voici {nickname} {hero}. Comment atteindre {goal_object} ?"
  - "{nickname} {hero} veut atteindre {goal_object}. Par où passer ?"
  - "Pars avec {nickname} {hero} vers {goal} !"
  - "{nickname} {hero} a besoin de toi pour trouver {goal_object} !"
sentences:
  - "Aide {hero_object} à trouver {goal_object}."
  - "Guide {hero_object} vers {goal}."
  - "{hero} veut trouver {goal_object}. Montre-lui le chemin !"
  - "Peux-tu conduire {hero_object} vers {goal} ?"
  - "{hero} cherche {goal_object}. Par où passer ?"
  - "Aide {hero_object} à atteindre {goal_object}."
  - "{hero} a besoin de toi pour trouver {goal_object} !"
plain_sentences:
  - "Peux-tu aider {hero_object} à traverser le labyrinthe ?"
  - "Sauras-tu atteindre {goal_object} ?"
  - "Sauras-tu traverser le labyrinthe ?"
warnings:
  - "Attention, évite {hazard_object} !"
  - "Ne touche pas {hazard_object} !"
  - "Ne fonce pas sur {hazard} !"
  - "Prudence, voilà {hazard} !"
questions:
  - "Vois-tu {spot_object} ?"
  - "Aperçois-tu {spot_object} dans l’image ?"
  - "Peux-tu montrer {spot_object} du doigt ?"
  - "Ouvre l’œil ! Vois-tu {spot_object} ?"

names: {alien: Zigo, ankylosaurus: Anatole, ant: Fifi, astronaut: Axel, baby-alien: Bibou, baby-chick: Piou,
  baby-dinosaur: Doudou, baby-unicorn: Lilou, badger: Blaise, basketball-player: Bastien, bear: Oscar, beaver: Gaston,
  beetle: Scott, bird: Roger, black-cat: Minuit, bug: Chloé, builder: Marcel, bulldozer: Bruno, bus: Barnabé,
  butterfly: Pablo, camel: Camil, cat: Minou, cement-mixer: Tino, chicken: Paulette, cow: Margot, crab: Carlo,
  crane-truck: Gustave, cricket: Suzie, cyclist: Cécile, deer: Célestin, diver: Paul, dog: Médor, dolphin: Dorian,
  dragon: Dago, dragonfly: Lili, duck: Coco, dump-truck: Benoît, elephant: Émile, elf: Lubin, ewe: Frison,
  excavator: Perrine, explorer: Emma, fairy: Flore, farmer: Firmin, fire-engine: Félix, fish: Polo, flamingo: Flavien,
  footballer: Fanny, forklift: Charly, fox: Rémi, frog: Gigi, furry-monster: Touffu, genie: Gino, ghost: Fanfan,
  gingerbread-man: Nougat, giraffe: Gisèle, goat: Biquette, gorilla: Gaby, hedgehog: Hector, helicopter: Hélio,
  honeybee: Annie, horse: Caramel, ice-skater: Pauline, knight: Charles, lady-beetle: Coline, lion: Léon, lizard: Lazare,
  locomotive: Titou, lovebird: Bisou, mage: Marius, mammoth: Mathis, mermaid: Marine, miner: Milo, mole: Tina,
  monkey: Simon, moon-buggy: Luna, mouse: Sidonie, mummy: Mimi, octopus: Pia, old-woman: Odette, otter: Lou, owl: Hugo,
  panda: Pao, parasaurolophus: Paco, parrot: Pedro, pegasus: Zéphyr, penguin: Pierrot, pig: Léo, pirate: Pierre,
  pirate-captain: Corentin, pirate-cat: Moustache, pirate-cook: Basile, pirate-girl: Perle, pirate-monkey: Mango,
  plesiosaur: Placide, polar-bear: Flocon, prince: Louis, princess: Rose, pterodactyl: Théo, rabbit: Lulu, racing-car: Zoé,
  reindeer: René, road-roller: Roland, robot: Bip, rower: Katia, runner: Colin, sauropod: Boris, seagull: Maud,
  seahorse: Hippolyte, seal: Fred, skateboarder: Sam, skeleton: Nonos, skier: Serge, small-airplane: Aldo, snail: Edgar,
  snowman-without-snow: Givre, space-cat: Cosmo, space-dog: Orion, spinosaurus: Spiro, squirrel: Éloi, stegosaurus: Steph,
  submarine: Samson, swan: Cyril, t-rex: Titus, teddy-bear: Câlin, tennis-player: Tess, tiger: Timéo, toucan: Tao,
  tractor: Tristan, triceratops: Tibo, tropical-fish: Zigzag, tugboat: Robin, turtle: Thaïs, unicorn: Stella,
  vampire: Victor, velociraptor: Vito, whale: Babette, wheelchair-racer: Arthur, witch: Sybille, worm: Vivien, zebra: Zack}

places:
  beach: sur la plage
  building-site: sur le chantier
  burrow: sous terre
  castle: au château
  cave: dans la grotte
  desert: dans le désert
  farm: à la ferme
  forest: dans la forêt
  garden: au jardin
  grotto: dans les profondeurs
  island: sur l’île
  jungle: dans la jungle
  mine: dans la mine
  moon: sur la Lune
  ocean: en mer
  racetrack: sur la piste
  railway: sur les rails
  reef: parmi les coraux
  river: sur la rivière
  ruins: dans les ruines
  ship: sur le navire
  sky: dans les nuages
  slopes: dans la neige
  snow: sur la glace
  space: dans l’espace
  starbase: sur la base spatiale
  sweets: au pays des bonbons
  town: en ville
  volcano: parmi les volcans

scenes:
  beach: [Une journée à la mer, Sable et galets, Les pieds dans le sable, Au bord de l’eau]
  building-site: [Brique après brique, "Au travail !", Le grand chantier, "Attention aux murs !"]
  burrow: [Le terrier en zigzag, "Creuse, creuse !", Des tunnels partout, Le tunnel secret]
  castle: [Derrière les remparts, Le passage secret, La vie de château, Le labyrinthe de pierre]
  cave: ["En route pour la grotte !", "Ohé, l’écho !", Au cœur de la roche, La caverne aux mille détours]
  desert: [La traversée du désert, Entre les dunes, Sous un soleil de plomb, Le grand canyon]
  farm: [Le labyrinthe de paille, Le tour de la ferme, Le temps des moissons, Entre les bottes de paille]
  forest: [Promenons-nous dans les bois, Le petit sentier, Entre les arbres, Au fond des bois]
  garden: [Le labyrinthe de verdure, Le tour du jardin, Derrière les haies, Les allées du jardin]
  grotto: [La grotte sous-marine, Tout au fond de l’eau, Le grand plongeon, "Glou, glou, glou !"]
  island: [L’île mystérieuse, "Terre en vue !", L’île secrète, Des chemins de sable]
  jungle: [Au cœur de la jungle, À travers les feuilles, Le sentier de la jungle, "Qui fait ce bruit ?"]
  mine: [La vieille mine, Puits et galeries, "On descend à la mine !", La galerie secrète]
  moon: [Balade sur la Lune, "Attention aux cratères !", Un tout petit pas, Poussière de lune]
  ocean: [À travers l’océan, Au gré des vagues, La grande mer bleue, La longue traversée]
  racetrack: ["À vos marques !", "Attention, virage !", "Tous en piste !", À toute vitesse]
  railway: ["En voiture !", "Tchou, tchou !", Sur la bonne voie, "À toute vapeur !"]
  reef: [Le labyrinthe de corail, Sous la mer, "Plic, ploc, plouf !", Le tour du récif]
  river: [La rivière qui serpente, Au fil de l’eau, Le long du ruisseau, Des ronds dans l’eau]
  ruins: [Le tour des vieilles ruines, Les ruines sous la mousse, Le secret des pierres, La cité oubliée]
  ship: [Sous le pont du navire, Dans le grand voilier, "Levez l’ancre !", De la proue à la poupe]
  sky: [La tête dans les nuages, Toujours plus haut, Le labyrinthe de nuages, Là-haut dans le ciel]
  slopes: ["Vive la neige !", La montagne enneigée, "Tout schuss !", Les pistes blanches]
  snow: [Le labyrinthe de glace, "Attention, ça glisse !", "Brrr, quel froid !", Des murs de glace]
  space: ["Décollage !", Parmi les étoiles, À travers la galaxie, Loin de la maison]
  starbase: [La base spatiale, Une planète lointaine, Mission secrète, "Bienvenue à la base !"]
  sweets: [Le pays des bonbons, Tout en sucre, "Miam, ça colle !", Une petite douceur]
  town: [À travers la ville, Un tour en ville, De rue en rue, Au coin de la rue]
  volcano: ["Attention à la lave !", "Chaud devant !", La vallée de feu, "Ça gronde !"]

themes:
  animals: [Chez les animaux, Une balade sauvage, "Qui va là ?", Drôles de bêtes]
  autumn: [Promenade d’automne, Une journée dorée, "Cric, crac, croc !", "Couvre-toi bien !"]
  bugs: [La piste des petites bêtes, Un voyage minuscule, Petit mais costaud, Un monde tout petit]
  building-sites: [Du pain sur la planche, "Oh, hisse !", "Laissez passer !", "Attention, travaux !"]
  christmas: ["Joyeux Noël !", "Noël arrive !", La magie de Noël, Un vœu de Noël, Vive le vent d’hiver]
  dinosaurs: ["Boum, boum, grrr !", Il y a très longtemps, Une énigme préhistorique, Au pays des dinos,
    "Vive les dinos !", Le monde perdu]
  easter: ["Joyeuses Pâques !", Une surprise de Pâques, "Vive Pâques !", Le matin de Pâques]
  fairy-tale: [Il était une fois, Tout est bien qui finit bien, Comme dans un conte, Dans un pays lointain]
  farm: ["Vive la campagne !", Un jour à la campagne, "Il y a tant à faire !", Au grand air]
  halloween: ["Des bonbons ou un sort !", "Bouh !", "Joyeux Halloween !", "Abracadabra !", "Même pas peur !"]
  jungle: [En safari, L’appel de la jungle, Une aventure sauvage, La grande expédition]
  pirates: ["À l’abordage !", "Ohé, matelot !", "Tonnerre et tempête !", Une aventure de pirates,
    "En avant, moussaillon !"]
  sea: [Une aventure marine, "Vive la mer !", Les secrets de la mer, De vague en vague]
  space: ["Trois, deux, un !", Vers d’autres mondes, Une aventure spatiale, "Allô, la Terre ?"]
  sport: ["Objectif : la victoire !", "Vive le sport !", "À l’entraînement !", "Quel exploit !"]
  spring: [Le printemps est là, Un matin de printemps, "Tout pousse !", "Vive les beaux jours !"]
  summer: [Les grandes vacances, "Vive le soleil !", Une journée parfaite, Un beau jour d’été]
  unicorns: [Une pincée de magie, Fais un vœu, Mille paillettes, Le chemin enchanté, Une journée magique]
  valentines-day: ["Joyeuse Saint-Valentin !", De tout mon cœur, Amis pour la vie, Une douce surprise]
  vehicles: ["C’est parti !", "En route !", Un long voyage, "Quand est-ce qu’on arrive ?"]
  winter: [Promenade d’hiver, Les joies de l’hiver, "Bonjour, l’hiver !", Un froid de canard]
