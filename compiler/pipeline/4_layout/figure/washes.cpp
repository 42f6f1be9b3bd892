#include "compiler/pipeline/4_layout/figure/washes.hpp"

#include "compiler/readers/illustration/press_ink.hpp"

namespace mazepress {
namespace {

/// A pencil's line and the walls must show on a floor, so none is darker than this.
constexpr double darkest_floor = 0.7;
constexpr double darkest_feature = 0.52;
constexpr double darkest_on_a_key = 0.62;

Colour colour_of(const std::array<std::uint8_t, 3>& parts) {
    return {parts[0] / 255.0, parts[1] / 255.0, parts[2] / 255.0};
}

Colour in_colour(const Wash& wash, const Colour& ink) {
    constexpr double wash_of_a_floor = 0.42;
    constexpr double wash_of_a_motif = 0.86;
    if (!wash.colour) return mixed(ink, white, wash_of_a_motif);
    const Colour own = colour_of(*wash.colour);
    if (wash.kind == Wash::Kind::detail) return own;
    if (wash.kind == Wash::Kind::feature) return paled(own, darkest_feature);
    const Colour floor = paled(mixed(own, white, wash_of_a_floor), darkest_floor);
    return wash.kind == Wash::Kind::floor ? floor : mixed(floor, black, 0.09);
}

/// Black ink has a few plain tones, which a photocopier and a press can both keep apart.
Colour in_black(const Wash& wash) {
    constexpr double dark = 0.3;
    constexpr double middling = 0.52;
    constexpr double pale = 0.8;
    constexpr Colour tint = Colour::grey(0.88);
    if (!wash.colour) return tint;
    if (wash.kind == Wash::Kind::feature) return Colour::grey(darkest_feature);
    const double lightness = colour_of(*wash.colour).lightness();
    if (wash.kind == Wash::Kind::detail && lightness < middling)
        return lightness < dark ? black : Colour::grey(0.55);
    const bool is_darker = wash.kind != Wash::Kind::floor;
    if (lightness >= pale) return wash.kind == Wash::Kind::motif ? tint : white;
    if (lightness < dark) return Colour::grey(is_darker ? 0.62 : darkest_floor);
    return is_darker || lightness < middling ? Colour::grey(is_darker ? 0.72 : 0.79) : tint;
}

}  // namespace

void paint_washes(Canvas& canvas, const Underpainting& painting, const Placement& placement,
                  const Colour& ink, View view) {
    const bool is_in_colour = canvas.inking() == Inking::colour;
    for (const Wash& wash : painting.washes) {
        Colour colour = is_in_colour ? in_colour(wash, ink) : in_black(wash);
        if (view == View::key) colour = paled(colour, darkest_on_a_key);
        if (!is_in_colour && canvas.pack().prints_black_only() && colour != white &&
            colour.red > palest_grey.red)
            colour = palest_grey;
        const auto paint = [&] { canvas.add(Fill{{wash.area, placement}, colour}); };
        if (wash.within) {
            const Area floor{wash.within, placement};
            canvas.add(Clip{floor, canvas.apart(paint)});
        } else {
            paint();
        }
    }
}

void credit_artwork(Canvas& canvas, const PlannedMaze& maze) {
    if (const Subject* subject = maze.grid.subject(); subject && subject->from_library)
        canvas.credit(colour_notice_of(*subject->from_library));
}

}  // namespace mazepress
