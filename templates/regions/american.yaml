# Our own English is British. Where a region spells as America does, these words of its labels and lessons are replaced.
brackets: parentheses
colour: color
highest: greatest
ladybird: ladybug
Lowest: Least
shop: store
spelt: spelled
sweet: candy
