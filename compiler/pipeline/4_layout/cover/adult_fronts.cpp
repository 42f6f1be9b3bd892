#include <algorithm>

#include "compiler/pipeline/4_layout/cover/cover_mazes.hpp"
#include "compiler/pipeline/4_layout/cover/front.hpp"

namespace mazepress {
namespace {

constexpr Colour cream{0.98, 0.95, 0.88};
constexpr Colour crimson{0.72, 0.15, 0.12};

Lettering stately(const Colour& colour, Weight weight, std::optional<Colour> outline = std::nullopt) {
    return {.colour = colour, .outline = outline, .weight = weight, .voice = Voice::stately};
}

/// The cover's own colour where that is dark enough to be read on cream.
Colour ink_on_cream(const CoverScheme& scheme) {
    constexpr double lightest = 0.4;
    return scheme.ground.lightness() < lightest ? scheme.ground : scheme.shade;
}

/// The badges, and the author under them.
void write_foot(const Front& front, const Colour& ink, const Lettering& author) {
    front.write_badges(front.band(0.872, 0.918), ink);
    front.write_author(front.band(0.955, 1), author);
}

/// A maze that is more than walls cannot be drawn light on dark, so it stands on a white card.
void draw_on_card(const Front& front, const Box& room) {
    const Plate& plate = front.scheme.maze->plate;
    const double border = 0.036 * front.unit;
    const Box inner = room.grown(-border);
    const Size size = inked_size(plate.artwork);
    const double cell = scale_to_fit(size, inner.size());
    const Box card = Box::around(room.centre(), {size.width * cell, size.height * cell}).grown(border);
    if (plate.is_round) {
        front.canvas.disc(card.centre(), card.width(), white);
    } else {
        front.canvas.add(Fill{{box_path(card, border)}, white});
    }
    draw_books_maze(front.canvas, *front.scheme.maze, inner, {front.scheme.shade, crimson}, front.unit);
}

}  // namespace

void draw_labyrinth(const Front& front) {
    const CoverScheme& scheme = front.scheme;
    const std::optional<Colour> outline = scheme.has_backdrop ? std::optional(scheme.shade) : std::nullopt;
    const Colour ink = scheme.has_backdrop ? white : scheme.ink;
    const Box stage = front.band(0.37, scheme.badges.empty() ? 0.915 : 0.835);
    const Plate& plate = scheme.maze->plate;
    const bool is_tinted = plate.artwork.flow && !plate.artwork.flow->washes.empty();
    if (is_bare(plate) && !is_tinted && !scheme.has_backdrop) {
        draw_books_maze(front.canvas, *scheme.maze, stage.inset(-0.03 * front.unit, 0),
                        {scheme.ink, scheme.trail}, front.unit);
    } else {
        draw_on_card(front, stage);
    }
    front.write_titles(front.band(0, 0.335), stately(ink, Weight::bold, outline),
                       stately(scheme.accent, Weight::regular, outline));
    write_foot(front, scheme.accent, stately(ink, Weight::regular, outline));
}

void draw_band(const Front& front) {
    const CoverScheme& scheme = front.scheme;
    Canvas& canvas = front.canvas;
    const Box whole = front.panels.whole_front();
    if (!scheme.has_backdrop) {
        const double cell = front.unit / 19;
        const SharedPath route =
            paint_pattern(canvas, whole, cell, 0.17 * cell, mixed(scheme.ground, scheme.ink, 0.5));
        canvas.clipped(whole, [&] { canvas.stroke(route, {}, 0.36 * cell, scheme.trail); });
    }
    const Box titles = front.band(0.16, 0.47);
    const double rule = 0.008 * front.unit;
    const double bottom = scheme.badges.empty() ? titles.bottom : front.band(0, 0.545).bottom;
    const Box band{whole.left, titles.top - 0.06 * front.unit, whole.right, bottom + 0.06 * front.unit};
    canvas.add(Fill{{box_path(band.inset(0, -rule))}, scheme.trail});
    canvas.add(Fill{{box_path(band)}, cream});
    const Colour ink = ink_on_cream(scheme);
    front.write_titles(titles, stately(ink, Weight::bold), stately(crimson, Weight::regular));
    front.write_badges(front.band(0.5, 0.545), ink);
    if (canvas.pack().author->empty()) return;
    const Box author = front.band(0.945, 0.99);
    canvas.add(
        Fill{{box_path({whole.left, author.top - 3 * rule, whole.right, author.bottom + 3 * rule})}, cream});
    front.write_author(author, stately(ink, Weight::regular));
}

void draw_medallion(Front front) {
    constexpr int rings = 7;
    const CoverScheme& scheme = front.scheme;
    Canvas& canvas = front.canvas;
    const double unit = front.unit;
    const Colour ink = ink_on_cream(scheme);
    // The border keeps inside the printer's margin, where an uneven trim cannot spoil it.
    const double border = 0.045 * unit;
    front.safe = front.safe.grown(
        -std::max(0.0, front.panels.margin + border - (front.safe.left - front.panels.front.left)));
    const Box sheet = front.safe.grown(border);
    canvas.add(Fill{{box_path(sheet)}, cream});
    canvas.stroke(box_path(sheet.grown(-0.014 * unit), 0.1), {}, std::max(thinnest_line, 0.003 * unit), ink);

    const Box stage = front.band(0.385, scheme.badges.empty() ? 0.91 : 0.835);
    const double width = std::min(stage.width(), stage.height());
    const Puzzle puzzle =
        plain_maze()->make_solved(std::make_shared<const Grid>(circle.make({.rings = rings})),
                                  {&designer, Entrance::centre}, *canvas.pack().title + *scheme.volume);
    const Artwork art = draw(puzzle);
    const Placement placement{stage.centre(), 0.88 * width / art.bounds.width()};
    canvas.disc(stage.centre(), width, ink);
    canvas.stroke(art.walls, placement, std::max(thinnest_line, 0.17 * placement.scale), cream);
    const Colour gold{0.96, 0.7, 0.25};
    canvas.stroke(start_of_route(*art.route, 0.45), placement,
                  std::max(thinnest_line, 0.34 * placement.scale), gold);
    canvas.disc(stage.centre(), 0.8 * placement.scale, gold);
    front.write_titles(front.band(0.02, 0.34), stately(ink, Weight::bold), stately(crimson, Weight::regular));
    write_foot(front, ink, stately(ink, Weight::regular));
}

}  // namespace mazepress
