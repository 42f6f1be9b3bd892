# Wildlife: a portrait of an animal on every page, for adults.
colours: {wall: "#22302a", route: "#b3261e", title: "#22302a"}
cover: "#1f3d33"
heading_font: DejaVu Serif
cell: 5.6mm
textures: [contours, mixed]
backgrounds: [waves, whirlpools, wind, rays, woodgrain, ripples, swirl, petals, zigzag]
artworks: [bat-portrait, bear-portrait, bee-portrait, bison-portrait, butterfly-portrait, camel-portrait,
  chameleon-portrait, cobra-portrait, crab-portrait, crocodile-portrait, dolphin-portrait, dragonfly-portrait,
  eagle-portrait, elephant-portrait, flamingo-portrait, fox-portrait, frog-portrait, giraffe-portrait,
  gorilla-portrait, hare-portrait, hippopotamus-portrait, horse-portrait, hummingbird-portrait, jellyfish-portrait,
  kangaroo-portrait, koala-portrait, leopard-portrait, lion-portrait, moose-portrait, octopus-portrait, owl-portrait,
  panda-portrait, parrot-portrait, peacock-portrait, pelican-portrait, penguin-portrait, puffin-portrait,
  raccoon-portrait, ram-portrait, rhinoceros-portrait, seahorse-portrait, shark-portrait, sloth-portrait,
  squirrel-portrait, stag-portrait, swan-portrait, tiger-portrait, toucan-portrait, turtle-portrait, walrus-portrait,
  whale-portrait, wolf-portrait, woodpecker-portrait, zebra-portrait]
