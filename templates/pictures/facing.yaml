# Which way the library's pictures look, so that a hero can be turned towards its maze. Others are never mirrored.
# A rendition's own list comes before `all`. The lists are model-labelled, from the printed catalogue.
all:
  left: [
    ambulance, ant, articulated-lorry, auto-rickshaw, automobile, baby-chick, badger, beaver, bicycle, bird,
    bison, blowfish, boar, bug, bus, camel, carousel-horse, cat, chicken, chipmunk, comet, cow, cricket,
    crocodile, deer, delivery-truck, dodo, dog, dolphin, donkey, dove, dragon, duck, eagle, elephant, ewe,
    ferry, fire-engine, fish, flamingo, giraffe, goat, goose, gorilla, guide-dog, hedgehog, helicopter,
    hippopotamus, honeybee, horse, horse-face, kangaroo, kick-scooter, leopard, llama, locomotive, mammoth,
    minibus, monkey, moose, mosquito, motor-boat, motor-scooter, motorcycle, mouse, ox, parrot,
    passenger-ship, pickup-truck, pig, police-car, poodle, rabbit, racing-car, ram, rat, rhinoceros, rooster,
    sauropod, seal, shark, ship, skunk, snail, snake, speedboat, sport-utility-vehicle, spouting-whale, swan,
    t-rex, taxi, tiger, tractor, tropical-fish, turkey, two-hump-camel, unicorn, water-buffalo, whale, worm,
    zebra]
  right: [airplane, rocket, small-airplane, wind-face]
light_lines:
  left: [penguin, turtle]
bold_lines:
  left: [penguin]
  right: [turtle]
colour:
  left: [turtle]
