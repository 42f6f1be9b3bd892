# Words that a board's route may spell. Model-written, and not checked by a native speaker.
young: >
  ami blé bol bus car eau été fée feu île jeu jus lac lit mer mur nid pré riz roi rue sac thé zoo bain banc bois
  cerf ciel cube four gant kiwi lait lion loup luge lune miel noix nuit ours pain pont robe rose vélo vent
  arbre avion balai balle bille boîte carte chien chiot craie crêpe cygne école ferme fleur glace
  herbe hibou jouet koala lampe lilas livre merle nappe neige nuage olive panda pêche perle piano plage pluie poire
  poney porte radis reine robot sable salon soupe sucre tapis train vague zèbre ananas ballon cabane cadeau
  cahier camion canard chaise cheval cirque citron crayon dessin dragon étoile fraise gâteau girafe goûter jardin
  jungle loutre maison manège navire oiseau orange ourson prince pyjama raisin renard salade soleil sorbet souris
  tomate tortue toupie trésor tulipe valise abeille automne berceau biscuit cabanes caillou carotte chapeau chemise
  cigogne compote coussin cuisine dauphin dessert écharpe famille fenêtre feuille fourmis fromage galette grenier
  guitare hamster haricot horloge licorne lumière manteau moineau mouette piscine poisson prairie sandale sourire
  tambour tartine village voiture aquarium arrosoir brouette campagne ceinture cerisier chenille chocolat chouette
  coquille couleurs crevette dimanche écureuil escalier fontaine hérisson lanterne limonade montagne myrtille
  nénuphar noisette nounours papillon pastèque peinture tracteur traîneau vacances boulanger brindille brouettes
  casquette chandelle chaumière chaussons chaussure cheminées chocolats clochette coloriage couvercle crocodile
  dinosaure écureuils farandole framboise friandise gommettes guirlande hérissons jardinier jonquille kangourou
  libellule madeleine mandarine marmelade noisetier orangeade pantoufle papillons parapluie pâtissier perroquet
  princesse printemps promenade serviette spaghetti tambourin tournesol trompette vêtements xylophone balançoire
  bicyclette calendrier casquettes chaussette chaussures citrouille clémentine clochettes coquelicot coquillage
  couverture dinosaures fourchette framboises grenouille guirlandes locomotive mandarines marguerite nourriture
  pâquerette pâtisserie perroquets poulailler princesses récréation serviettes tartelette tournesols tourniquet
  trompettes boulangerie coquillages épouvantail fourchettes fourmilière gourmandise hélicoptère maisonnette
  marguerites marionnette pâquerettes tartelettes trottinette anniversaire bibliothèque pamplemousse
older: >
  air art axe cap col duo est fer gel ion mât pic ski sol son sud val vol aube baie cime dôme dune écho film golf
  judo lave mine mont néon nord note onde port quai rail rame rive site surf tour volt watt zinc acier algue
  ambre ancre angle arche arène astre atlas atome banjo câble canoë cèdre chêne cycle danse delta digue écran étape
  faune fjord force givre globe golfe harpe hôtel kayak lagon laser magma marée métal métro musée oasis océan opéra
  orage orgue ouest ozone phare piste pixel poème radar radio rayon roche roman route rugby sonar sport stade tempo
  valse voile accord aimant alpage aviron ballet bronze caméra canyon cinéma climat comète corail cosmos cuivre
  désert fleuve geyser granit grotte hockey lagune marbre moteur nature palais prisme quartz rythme safari savane
  sommet sonate source sphère tennis tunnel vallée violon volcan voyage algèbre ampoule antenne aqueduc atelier
  athlète basalte calcium capteur cascade caverne cratère cristal cyclone diamant éclipse énergie falaise fossile
  galaxie glacier gravité gymnase légende machine mélodie minéral musique neutron ouragan oxygène paysage pendule
  planète plateau science sentier tempête théâtre tornade torrent toundra tournoi tramway turbine univers vitesse
  voilier alphabet archipel aventure aviation banquise biologie boussole calcaire capitale cascades comédien
  cyclisme dialogue diamètre distance écologie électron émeraude équateur équation équinoxe escalade estuaire
  falaises festival fraction galaxies géologie géologue glaciers handball histoire logiciel magazine marathon
  méridien monument mosaïque musicien natation octogone panorama plancton planètes polygone problème pyramide
  rotation sciences symétrie triangle vélocité voyageur accordéon altimètre aquarelle astronome avalanche badminton
  biosphère botanique catamaran citadelle éclairage équilibre étincelle excursion frontière géographe géométrie
  hémicycle hydrogène inventeur invention kilomètre mandoline mécanique météorite métropole mouvement orchestre
  parachute périmètre périscope randonnée satellite saxophone spectacle symphonie téléphone triathlon vélodrome
  algorithme architecte astronaute astronomie athlétisme atmosphère aventurier biologiste clarinette découverte
  dimensions écosystème expédition expérience fondations forteresse générateur géographie hémisphère instrument
  itinéraire labyrinthe luminosité magnétisme microscope navigateur navigation ordinateur patrimoine plateforme
  projecteur projection propulsion satellites stalagmite tourbillon université végétation volcanique cartographe
  championnat chronomètre compositeur électricité explorateur exploration gymnastique planétarium planisphère
  technologie température thermomètre trajectoire ventilateur violoncelle vocabulaire architecture mathématique
  montgolfière observatoire photographie téléphérique
