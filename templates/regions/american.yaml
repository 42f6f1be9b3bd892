# Our own English is British. Where a region spells as America does, these words of its labels and lessons are replaced.
brackets: parentheses
bracket: parentheses
centimetres: centimeters
centre: center
colour: color
coloured: colored
highest: greatest
litres: liters
maths: math
metres: meters
neighbour: neighbor
notes: bills
trapezium: trapezoid
