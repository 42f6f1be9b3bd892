#include "compiler/pipeline/4_layout/cover/front.hpp"

#include <algorithm>

#include "compiler/pipeline/4_layout/scene/brush.hpp"
#include "compiler/pipeline/4_layout/wording/phrases.hpp"

namespace mazepress {
namespace {

// These are shares of the front's unit.
constexpr double playful_margin = 0.045;
constexpr double sober_margin = 0.09;
constexpr double playful_title_type = 0.3;
constexpr double sober_title_type = 0.22;
constexpr double subtitle_type = 0.05;
constexpr double series_type = 0.045;
constexpr double author_type = 0.04;
constexpr double label_ends = 0.035;
constexpr double label_edges = 0.013;
constexpr double rosette_width = 0.215;

}  // namespace

Front::Front(Canvas& on, const CoverPanels& its_panels, const CoverScheme& its_scheme)
    : canvas(on),
      panels(its_panels),
      scheme(its_scheme),
      unit(panels.unit()),
      safe(panels.front.grown(
          -std::max(panels.margin + 1, (scheme.is_playful ? playful_margin : sober_margin) * unit))) {}

Box Front::band(double from, double to) const {
    return {safe.left, safe.top + from * safe.height(), safe.right, safe.top + to * safe.height()};
}

Point Front::at(double right, double down) const {
    return panels.front.top_left() + Point{right * panels.front.width(), down * panels.front.height()};
}

void Front::write_on_label(const Phrase& phrase, const Box& row, double most_size,
                           const Colour& label) const {
    if (phrase->empty()) return;
    Box ink;
    const auto words = canvas.apart([&] {
        ink = letter_to_fill(canvas, phrase, row.inset(label_ends * unit, 0), most_size,
                             {.colour = white, .weight = Weight::regular, .voice = Voice::playful});
    });
    const Box box = ink.inset(-label_ends * unit, -label_edges * unit);
    canvas.add(Fill{{box_path(box, std::min(box.height() / 2, label_ends * unit))}, label});
    for (const Item& item : words->items) canvas.add(item);
}

void Front::write_titles(const Box& row, const Lettering& title, const Lettering& others) const {
    const Pack& pack = canvas.pack();
    const Phrase series = dotted({pack.cover.value().series, scheme.volume});
    const double gap = (scheme.is_playful ? 0.028 : 0.035) * unit;
    const double line = 0.052 * unit;
    const Box top{row.left, row.top, row.right, row.top + 0.8 * line};
    const Box middle{row.left, series->empty() ? row.top : top.bottom + gap, row.right,
                     pack.subtitle->empty() ? row.bottom : row.bottom - line - gap};
    const Box ink = letter_to_fill(canvas, pack.title, middle,
                                   (scheme.is_playful ? playful_title_type : sober_title_type) * unit, title);
    const Box bottom{row.left, ink.bottom + gap, row.right, ink.bottom + gap + line};
    if (scheme.is_playful) {
        write_on_label(series, top, series_type * unit, scheme.shade);
        write_on_label(pack.subtitle, bottom, subtitle_type * unit, scheme.shade);
    } else {
        letter_to_fill(canvas, series, top, 0.8 * series_type * unit, others);
        letter_to_fill(canvas, pack.subtitle, bottom, subtitle_type * unit, others);
    }
}

void Front::write_author(const Box& row, const Lettering& lettering) const {
    if (scheme.is_playful) return write_on_label(canvas.pack().author, row, author_type * unit, scheme.shade);
    letter_to_fill(canvas, canvas.pack().author, row, 1.15 * author_type * unit, lettering);
}

void Front::pin_rosettes(std::span<const Point> centres) const {
    constexpr std::array colours{Colour{0.9, 0.17, 0.2}, Colour{0.1, 0.42, 0.82}, Colour{0.52, 0.2, 0.75}};
    constexpr int petals = 16;
    // Three of the full size would hide much of the picture.
    const double width = (scheme.badges.size() > 2 ? 0.82 : 1) * rosette_width * unit;
    const Box within = safe.grown(-0.42 * width);
    for (std::size_t badge = 0; badge < std::min(centres.size(), scheme.badges.size()); ++badge) {
        const Point centre{std::clamp(centres[badge].x, within.left, within.right),
                           std::clamp(centres[badge].y, within.top, within.bottom)};
        Path rosette;
        add_disc(rosette, centre, 0.88 * width);
        for (int petal = 0; petal < petals; ++petal)
            add_disc(rosette, centre + direction(1.0 * petal / petals) * (0.41 * width), 0.18 * width);
        const SharedPath path = kept(std::move(rosette));
        canvas.stroke(path, {{0, 0.025 * width}}, 0.05 * width, scheme.shade);
        canvas.stroke(path, {}, 0.05 * width, white);
        canvas.add(Fill{{path}, colours.at(badge)});
        // The short line is worth enlarging in "80 mazes", but not in "With answers".
        const bool has_no_number = scheme.badges[badge]->find_first_of("0123456789") == std::string::npos;
        letter_to_fill(canvas, scheme.badges[badge], Box::around(centre, {0.68 * width, 0.54 * width}),
                       0.42 * width,
                       {.colour = white, .voice = Voice::playful, .is_one_size = has_no_number});
    }
}

void Front::write_badges(const Box& row, const Colour& ink) const {
    const auto count = static_cast<double>(scheme.badges.size());
    const double pitch = std::min(row.width() / std::max(count, 1.0), 0.34 * unit);
    const double way = canvas.leading_side() == Align::left ? 1 : -1;
    for (std::size_t badge = 0; badge < scheme.badges.size(); ++badge) {
        const Box frame =
            Box::around(row.centre() + Point{way * (static_cast<double>(badge) - (count - 1) / 2) * pitch, 0},
                        {0.92 * pitch, row.height()});
        canvas.stroke(box_path(frame, frame.height() / 2), {}, std::max(thinnest_line, 0.003 * unit), ink);
        letter_to_fill(canvas, scheme.badges[badge], frame.inset(0.08 * pitch, 0.17 * frame.height()),
                       0.036 * unit, {.colour = ink, .weight = Weight::regular, .voice = Voice::stately});
    }
}

void draw_tilted(Canvas& canvas, Point centre, double turns, const std::function<void()>& draw) {
    const Point down = direction(turns) * -1;
    canvas.add(Group{canvas.apart(draw),
                     Transform{{down.y, -down.x}, down, centre} * Transform::moving(centre * -1)});
}

void draw_front(Canvas& canvas, const CoverPanels& panels, const CoverScheme& scheme,
                const std::vector<const Page*>& samples) {
    const Front front(canvas, panels, scheme);
    switch (scheme.layout) {
        case CoverLayout::adventure: return draw_adventure(front);
        case CoverLayout::porthole: return draw_porthole(front);
        case CoverLayout::parade: return draw_parade(front);
        case CoverLayout::pages: return draw_pages(front, samples);
        case CoverLayout::labyrinth: return draw_labyrinth(front);
        case CoverLayout::band: return draw_band(front);
        case CoverLayout::medallion: return draw_medallion(front);
    }
}

}  // namespace mazepress
