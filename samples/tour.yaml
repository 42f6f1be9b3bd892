# A tour of the shapes, algorithms and entrances, in twelve plain sheets.
version: 2
title: Year 3 autumn mazes
paper: a4
seed: autumn
answers_per_page: 4

sheets:
  - title: "Week 1: First steps"
    instructions: Draw a line from the circle to the square. Try not to touch the walls.
    grid: 8x10

  - title: "Week 2: Four little mazes"
    instructions: Which one was the quickest? Put a star beside it.
    mazes_per_page: 4
    grid: 7x8

  - title: "Week 3: Round and round"
    instructions: Start in the middle and find your way out.
    shape: circle
    rings: 6

  - title: "Week 4: Coast to coast"
    instructions: Cross from the left side to the right.
    orientation: landscape
    grid: 18x11
    entrance: sides

  - title: "Week 5: Dead ends everywhere"
    instructions: Look ahead before you draw. Most of these paths stop very soon.
    grid: 14x18
    algorithm: prim

  - title: "Week 6: Two wheels"
    instructions: Roll from the top of each wheel to the bottom.
    shape: circle
    rings: 5
    entrance: corners
    mazes_per_page: 2

  - title: "Week 7: More than one way"
    instructions: This maze has loops. Can you find the shortest route?
    grid: 15x19
    algorithm: kruskal
    braid: some

  - title: "Week 8: The long way round"
    instructions: The two doors are a very long walk apart.
    grid: 16x20
    entrance: farthest

  - title: "Week 9: Race a friend"
    instructions: Take one maze each. Ready, steady, go!
    orientation: landscape
    mazes_per_page: 2
    grid: 13x14
    algorithm: eller

  - title: "Week 10: Escape from the castle"
    instructions: You are locked in the middle, and there is only one way out.
    grid: 19x23
    algorithm: wilson
    entrance: centre

  - title: "Week 11: The great wheel"
    shape: circle
    rings: 11
    algorithm: wilson

  - title: "Week 12: The end-of-term challenge"
    instructions: Use a sharp pencil and take your time.
    grid: 26x33
