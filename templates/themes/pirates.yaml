# Pirates: a crew in search of treasure.
# The translations are model-written, and not checked by a native speaker.
colours: {wall: "#4e342e", route: "#c62828", title: "#b71c1c", maze: "#fff3cd"}
cover: "#1591c9"
scenery: [palm-tree, anchor, barrel, spiral-shell, coin]
collect:
  picture: coin
  things:
    en: all the coins
    ar: كل القطع النقدية
    de: alle Münzen
    es: todas las monedas
    fr: toutes les pièces
    it: tutte le monete
    nl: alle munten
    pl: wszystkie monety
    pt: todas as moedas
cast:
  heroes: [pirate, pirate-girl, pirate-captain, pirate-cook, pirate-cat, pirate-monkey, parrot]
  goals: [treasure-chest, treasure-map, pirate-ship, old-key, gem-stone, crown, telescope, pearl]
scenes:
  - island
  - {like: ocean, heroes: [pirate-ship], goals: [desert-island, treasure-chest, lighthouse, treasure-map]}
  - like: cave
    horizon: sea
    ground: {turf: "#f2d592"}
    scenery: [palm-tree, rock]
    details: [barrel, starfish]
    hazards: [skeleton, bat, spider, crab]
  - jungle
  - like: beach
    landmarks: [palm-tree, shipwreck, barrel]
    scenery: [palm-tree, shipwreck]
    details: [barrel, starfish, anchor]
    fliers: [seagull]
  - {like: grotto, heroes: [mermaid, octopus, diver], goals: [treasure-chest, crown, pearl]}
  - like: castle
    horizon: [sea, ramparts]
    light: [day, sunset, night]
    hazards: [skeleton, ghost, knight]
    scenery: [stone-tower, palm-tree]
    details: [barrel, anchor]
  - {like: volcano, fliers: [seagull]}
