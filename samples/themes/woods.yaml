# A theme of one's own. docs/reference/themes.md lists the keys.
colours: {wall: "#33691e", title: saddlebrown, maze: "#f1f8e9"}
frame: line
scenery: [mushroom, fallen-leaf, evergreen-tree]
stories:
  - hero: badger
    goal: ../pictures/burrow.svg
    outline: ../pictures/burrow.svg
    shape: organic
    title: Home before dawn
    sentence: Help the badger get back to its burrow.
  - hero: 🦔
    goal: ../pictures/leaf.jpg
    style: roads
    title: The golden leaf
    sentence: Help the hedgehog find the leaf.
