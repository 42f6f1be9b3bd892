# Model-written, and not checked by a native speaker. en.yaml explains this file.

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
  - "{hero} se met en route"
  - "Par où passer, {hero_name} ?"
  - "Un défi pour {hero}"
  - "{hero} a une idée"
  - "Tu y es presque, {hero_name} !"
  - "{hero} en balade"
goal_titles:
  - "Où est {goal} ?"
  - "Cherchons {goal_object} !"
  - "En route vers {goal} !"
  - "Mais où se cache {goal} ?"
  - "Cap sur {goal} !"
  - "Qui trouvera {goal_object} ?"
  - "Prochain arrêt : {goal}"
  - "La course vers {goal}"
place_titles:
  - "Une aventure {place}"
  - "Un petit tour {place}"
  - "Une journée {place}"
  - "Tours et détours {place}"
  - "Une énigme {place}"
  - "En exploration {place}"
  - "Une surprise {place}"
  - "Cache-cache {place}"
  - "Une course {place}"
  - "Jeu de piste {place}"
plain_titles:
  - Trouve le chemin
  - "Par où passer ?"
  - Tours et détours
  - Le chemin des écoliers
  - "Un, deux, trois, partez !"
  - On y est presque
  - En zigzag
  - Sur la piste
  - "À gauche ou à droite ?"
  - Pas à pas
  - "Ouvre l’œil !"
  - "Quel casse-tête !"
sentences:
  - "Aide {hero_object} à trouver {goal_object}."
  - "Guide {hero_object} vers {goal}."
  - "{hero} veut trouver {goal_object}. Montre-lui le chemin."
  - "Peux-tu conduire {hero_object} vers {goal} ?"
  - "{hero} cherche {goal_object}. Trace le chemin."
  - "Aide {hero_object} à atteindre {goal_object}."
  - "{hero} a besoin de toi pour trouver {goal_object}."
plain_sentences:
  - "{hero} ne sait plus par où passer. Trace le chemin dans le labyrinthe."
  - "Trace le chemin pour trouver {goal_object}."
  - Trouve le chemin dans le labyrinthe.
warnings:
  - "Attention, évite {hazard_object} !"
  - "Ne touche pas {hazard_object} !"
  - "Ne fonce pas sur {hazard} !"
questions:
  - "Vois-tu {spot_object} ?"
  - "Où se cache {spot} ?"
  - "Cherche aussi {spot_object}."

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
  cave: [La grotte aux cristaux, "Ohé, l’écho !", Au cœur de la roche, La caverne qui brille]
  desert: [La traversée du désert, Entre les dunes, Sous un soleil de plomb, Le grand canyon]
  farm: [Le labyrinthe de paille, Le tour de la ferme, Le temps des moissons, Entre les bottes de paille]
  forest: [Promenons-nous dans les bois, Le petit sentier, Entre les arbres, La clairière secrète]
  garden: [Le labyrinthe de verdure, Le tour du jardin, Derrière les haies, Les allées du jardin]
  grotto: [La grotte sous-marine, Tout au fond de l’eau, Le grand plongeon, "Glou, glou, glou !"]
  island: [L’île mystérieuse, "Terre en vue !", L’île secrète, Des chemins de sable]
  jungle: [Au cœur de la jungle, À travers les feuilles, Le sentier de la jungle, "Qui fait ce bruit ?"]
  mine: [La vieille mine, Puits et galeries, "Pioche, pioche !", La galerie secrète]
  moon: [Balade sur la Lune, "Attention aux cratères !", Un tout petit pas, Poussière de lune]
  ocean: [À travers l’océan, Au gré des vagues, La grande mer bleue, La longue traversée]
  racetrack: ["À vos marques !", "Attention, virage !", Le dernier tour, À toute vitesse]
  railway: ["En voiture !", "Tchou, tchou !", Sur la bonne voie, Jusqu’au terminus]
  reef: [Le labyrinthe de corail, Sous la mer, "Plic, ploc, plouf !", Le tour du récif]
  river: [La rivière qui serpente, Au fil de l’eau, Le long du ruisseau, Des ronds dans l’eau]
  ruins: [Le temple perdu, Les ruines sous la mousse, Le secret des pierres, La cité oubliée]
  sky: [La tête dans les nuages, Toujours plus haut, Le labyrinthe de nuages, Là-haut dans le ciel]
  slopes: ["Vive la neige !", La montagne enneigée, "Tout schuss !", Les pistes blanches]
  snow: [Le labyrinthe de glace, "Attention, ça glisse !", "Brrr, quel froid !", Des murs de glace]
  space: ["Décollage !", Parmi les étoiles, À travers la galaxie, Loin de la maison]
  starbase: [La base spatiale, Une planète lointaine, Mission secrète, "Appel à tout l’équipage !"]
  sweets: [Le pays des bonbons, Tout en sucre, "Miam, ça colle !", Une petite douceur]
  town: [À travers la ville, L’heure de pointe, De rue en rue, Au coin de la rue]
  volcano: ["Attention à la lave !", "Chaud devant !", La vallée de feu, "Ça gronde !"]

themes:
  animals: [À petits pas, Une balade sauvage, "À qui sont ces traces ?", Drôles de bêtes]
  autumn: [Promenade d’automne, Une journée dorée, "Cric, crac, croc !", "Couvre-toi bien !"]
  bugs: [La piste des petites bêtes, Un voyage minuscule, Petit mais costaud, "Ça fourmille !"]
  building-sites: [Du pain sur la planche, "Oh, hisse !", "Laissez passer !", "Attention, travaux !"]
  christmas: ["Joyeux Noël !", "Ho, ho, ho !", La nuit de Noël, Un vœu de Noël, Vive le vent d’hiver]
  dinosaurs: ["Boum, boum, grrr !", Il y a très longtemps, Une énigme préhistorique, La course des dinos,
    "Quel rugissement !", Le monde perdu]
  easter: ["Joyeuses Pâques !", Une surprise de Pâques, "Hop, hop, hop !", Le matin de Pâques]
  fairy-tale: [Il était une fois, Tout est bien qui finit bien, Les trois vœux, Dans un pays lointain]
  farm: [Au chant du coq, Un jour à la campagne, "Il y a tant à faire !", Dans la gadoue]
  halloween: ["Des bonbons ou un sort !", "Bouh !", Un bruit dans la nuit, "Abracadabra !", "Même pas peur !"]
  jungle: [En safari, L’appel de la jungle, Une aventure sauvage, La grande expédition]
  pirates: ["À l’abordage !", "Ohé, matelot !", "Mille sabords !", La chasse au trésor, "À vos ordres, capitaine !"]
  sea: [Une aventure marine, La marée monte, Les secrets de la mer, De vague en vague]
  space: ["Trois, deux, un !", Vers d’autres mondes, Une aventure spatiale, "Allô, la Terre ?"]
  sport: ["Objectif : la victoire !", La grande course, "À l’entraînement !", "Quel exploit !"]
  spring: [Le printemps est là, Un matin de printemps, "Tout pousse !", "Vive les beaux jours !"]
  summer: [Les grandes vacances, "Vive le soleil !", Une journée parfaite, Un beau jour d’été]
  unicorns: [Une pincée de magie, Fais un vœu, Mille paillettes, Le chemin enchanté, Fais de beaux rêves]
  valentines-day: ["Joyeuse Saint-Valentin !", De tout mon cœur, Amis pour la vie, Une douce surprise]
  vehicles: ["C’est parti !", "Démarrez les moteurs !", Un long voyage, "Quand est-ce qu’on arrive ?"]
  winter: [Promenade d’hiver, Les joies de l’hiver, "Tout est givré !", Un froid de canard]
