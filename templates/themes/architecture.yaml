# Architecture: a famous or a typical building on every page, for adults.
colours: {wall: "#232733", route: "#b3261e", title: "#232733"}
cover: "#27354f"
heading_font: DejaVu Serif
cell: 5.6mm
textures: [contours, mixed]
backgrounds: [wind, rays, waves, swirl, ripples, whirlpools, woodgrain]
artworks: [alpine-chalet, angkor-wat, arc-de-triomphe, art-deco-skyscraper, bandstand, big-ben, brandenburg-gate,
  canal-houses, castle-gatehouse, chichen-itza, cliff-lighthouse, colosseum, domed-mosque, dutch-windmill,
  eiffel-tower, florence-cathedral, glasshouse, golden-gate-bridge, gothic-cathedral, great-sphinx, great-wall,
  hagia-sophia, half-timbered-house, ionic-column, mont-saint-michel, moorish-arch, neuschwanstein, notre-dame,
  observatory, pagoda, parthenon, petra, rialto-bridge, rose-window, samurai-castle, st-basils-cathedral, stilt-house,
  stonehenge, stupa, taj-mahal, temple-of-heaven, thatched-cottage, torii-gate, tower-bridge, tower-of-pisa,
  us-capitol, victorian-house, village-church, watermill, yurt]
