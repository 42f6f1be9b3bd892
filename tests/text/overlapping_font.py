"""Writes own.ttf, a variable font with a letter for each way that contours can meet."""
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.tables.TupleVariation import TupleVariation

glyphs = {}


def box(left, bottom, right, top):
    return [(left, bottom), (left, top), (right, top), (right, bottom)]


def add(name, polygons=(), rounds=(), parts=()):
    pen = TTGlyphPen(glyphs)
    for first, *others in polygons:
        pen.moveTo(first)
        for point in others:
            pen.lineTo(point)
        pen.closePath()
    for controls in rounds:
        pen.qCurveTo(*controls, None)
        pen.closePath()
    for part, transform in parts:
        pen.addComponent(part, transform)
    glyphs[name] = pen.glyph()


add(".notdef")
add("I", [box(100, 0, 200, 700)])
add("A", [box(0, 300, 600, 400), box(250, 0, 350, 700)])  # They cross.
add("B", [box(0, 0, 600, 700), box(200, 200, 400, 500)])  # One is inside the other.
add("C", rounds=[box(0, 0, 401, 501), box(200, 200, 601, 701)])  # No point is on a curve.
add("D", [[(300, 700), (500, 0), (0, 450), (600, 450), (100, 0)]])  # It crosses itself.
add("E", parts=[("I", (1, 0, 0, 1, 0, 0)), ("I", (0, 0.75, -0.75, 0, 550, 200))])  # Its parts cross.
add("F", [box(0, 0, 200, 700), box(300, 0, 500, 700)])  # They meet only in bold.
add("G", [box(0, 300, 600, 400), box(250, 0, 350, 700)])  # Its side bearing is not its left edge.
add("H", parts=[("I", (1, 0, 0, 1, 0, 0)), ("I", (1, 0, 0, 1, 0, 0))])  # It is drawn twice.
add("J", [box(0, 0, 200, 700), box(200, 0, 500, 100)])  # They only touch.
add("K", parts=[("I", (1, 0, 0, 1, 0, 0)), ("I", (-1, 0, 0, 1, 600, 0))])  # One part is mirrored.
add("O", rounds=[box(0, 0, 600, 700), box(150, 150, 450, 550)[::-1]])  # It has a hole.
for name in "AO":
    glyphs[name].flags[0] |= 0x40
for name in "EK":
    glyphs[name].components[0].flags |= 0x400

builder = FontBuilder(1000)
builder.setupGlyphOrder(list(glyphs))
builder.setupCharacterMap({ord(name): name for name in glyphs if len(name) == 1})
builder.setupGlyf(glyphs)
builder.setupHorizontalMetrics({name: (700, 80 if name == "G" else glyph.xMin) for name, glyph in glyphs.items()})
builder.setupHorizontalHeader(ascent=800, descent=-200)
builder.setupNameTable({"familyName": "Own", "styleName": "Regular", "psName": "Own"})
builder.setupOS2(fsType=0)
builder.setupPost()
builder.setupFvar([("wght", 400, 400, 700, "Weight")], [])
builder.setupGvar({"F": [TupleVariation({"wght": (0, 1, 1)}, [(0, 0)] * 2 + [(150, 0)] * 2 + [(0, 0)] * 8)]})
builder.save("own.ttf")
