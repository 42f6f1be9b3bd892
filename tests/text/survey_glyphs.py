"""survey_glyphs.py LETTERS ORIGINAL EMBEDDED... compares the embedded font that has the letters with its source.

For each finding, it prints the letters of which that is true. It reads the fonts with fontTools and fills them along
scan lines, so it shares nothing with the compiler.
"""
import json
import sys
from collections import defaultdict

from fontTools.pens.basePen import BasePen
from fontTools.ttLib import TTFont
from fontTools.varLib.instancer import OverlapMode, instantiateVariableFont


class ScanLines(BasePen):
    """Where a glyph's edges cross each scan line, and which way. There is one line in each font unit."""

    def __init__(self, font, name):
        super().__init__(font.getGlyphSet())
        self.crossings = defaultdict(list)
        self.length = 0
        self.glyphSet[name].draw(self)

    def _moveTo(self, point):
        self.start = self.pen = point

    def _lineTo(self, point):
        (x0, y0), (x1, y1) = self.pen, point
        self.pen = point
        self.length += abs(complex(x1 - x0, y1 - y0))
        for line in range(int(min(y0, y1)) - 1, int(max(y0, y1)) + 1):
            y = line + 0.371
            if (y0 < y) != (y1 < y):
                self.crossings[line].append((x0 + (x1 - x0) * (y - y0) / (y1 - y0), 1 if y1 > y0 else -1))

    def _qCurveToOne(self, control, end):
        axes = list(zip(self.pen, control, end))
        for t in (step / 16 for step in range(1, 17)):
            self._lineTo([(1 - t) ** 2 * a + 2 * t * (1 - t) * b + t * t * c for a, b, c in axes])

    def _closePath(self):
        self._lineTo(self.start)


def area_where(condition, *shapes):
    """The area in which the shapes' winding numbers meet the condition."""
    area = 0
    for line in set().union(*(shape.crossings for shape in shapes)):
        crossings = sorted((x, way, at) for at, shape in enumerate(shapes) for x, way in shape.crossings[line])
        windings = [0] * len(shapes)
        for (x, way, at), (next_x, _, _) in zip(crossings, crossings[1:]):
            windings[at] += way
            if condition(*windings):
                area += next_x - x
    return area


def overlaps(shape):
    """True if the even-odd rule leaves out something that the non-zero rule fills."""
    return area_where(lambda winding: winding != 0 and winding % 2 == 0, shape) > 1


def is_flagged(glyph):
    if glyph.isComposite():
        return any(part.flags & 0x400 for part in glyph.components)
    return glyph.numberOfContours > 0 and glyph.flags[0] & 0x40


def points_of(font, name):
    glyph = font["glyf"][name]
    places, ends, flags = glyph.getCoordinates(font["glyf"])
    return glyph.isComposite(), list(places), list(ends), [flag & 1 for flag in flags]


letters, original = sys.argv[1], TTFont(sys.argv[2])
fonts = (TTFont(path, checkChecksums=2) for path in sys.argv[3:])
(embedded,) = (font for font in fonts if all(ord(letter) in font.getBestCmap() for letter in letters))
if "fvar" in original:
    original = instantiateVariableFont(original, {"wght": 700}, overlap=OverlapMode.KEEP_AND_DONT_SET_FLAGS)
found = dict.fromkeys(["overlapped", "overlaps", "flagged", "rewritten", "misshapen", "too_large"], "")
for letter in letters:
    name, old_name = (font.getBestCmap()[ord(letter)] for font in (embedded, original))
    shape, old_shape = ScanLines(embedded, name), ScanLines(original, old_name)
    is_composite, places, _, _ = points = points_of(embedded, name)
    for finding, is_so in {
        "overlapped": overlaps(old_shape),
        "overlaps": overlaps(shape),
        "flagged": is_flagged(embedded["glyf"][name]),
        "rewritten": points != points_of(original, old_name),
        # On average, its edge has moved by over a quarter of a unit.
        "misshapen": area_where(lambda new, old: bool(new) != bool(old), shape, old_shape) > shape.length / 4,
        "too_large": not is_composite and len(places) > embedded["maxp"].maxPoints,
    }.items():
        found[finding] += letter if is_so else ""
print(json.dumps(found))
