version: 2
seed: references
paper: a5
quiz:
  questions:
    - The planet that is nearest to the Sun = Mercury
    - The planet that we live on = Earth
    - The red planet = Mars
    - The planet with the widest rings = Saturn
