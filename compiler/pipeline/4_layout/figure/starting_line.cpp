#include "compiler/pipeline/4_layout/figure/starting_line.hpp"

#include "compiler/pipeline/4_layout/figure/legibility.hpp"
#include "compiler/pipeline/4_layout/figure/stands.hpp"

namespace mazepress {
namespace {

constexpr double arrow_alone = 5.5;
constexpr double arrow_on_a_shared_page = 3.5;
constexpr double small_letter = 4.4;
constexpr double usual_letter = 6.5;
constexpr double largest_letter = 8;
/// A hero takes this share of a picture's usual side, or of its start's part of the row.
constexpr double hero_share = 0.62;
constexpr double most_hero_to_pitch = 0.9;
constexpr double letter_to_ring = 0.75;

}  // namespace

StartingLine::StartingLine(Canvas& canvas, const Mount& mount, View view, Labelling labelling)
    : canvas_(canvas), mount_(mount), view_(view) {
    const bool is_alone = mount.has_page_to_itself;
    const bool is_small = view == View::key || labelling == Labelling::none;
    arrow_ = is_small ? 1 : std::array{arrow_on_a_shared_page, arrow_alone}[is_alone ? 1 : 0];
    letter_ = is_small || !is_alone ? small_letter
                                    : std::clamp(canvas.scaled(usual_letter), usual_letter, largest_letter);
}

double StartingLine::hero_side(Size room) const {
    if (view_ == View::key || !mount_.cast.hero) return 0;
    const double along = is_beside() ? room.height : room.width;
    return std::min(hero_share * mount_.picture_side,
                    hero_share * along / static_cast<double>(mount_.plate.artwork.starts.size()));
}

Size StartingLine::beyond(Size border) const {
    const double depth = arrow_ + letter_ + 2 * sign_clearance;
    return is_beside() ? Size{std::max(0.0, depth - border.width), 0}
                       : Size{0, std::max(0.0, depth - border.height)};
}

Box StartingLine::behind(const Box& room, Size border) const {
    constexpr double air_from_text = 3;
    const double side = hero_side(room.size());
    Box rest{room.left + beyond(border).width, room.top + beyond(border).height, room.right, room.bottom};
    if (side > 0) (is_beside() ? rest.left : rest.top) += side + air_from_text;
    return rest;
}

Box StartingLine::stand(const Site& site, Point from, double side) const {
    const SpotFinder finder(site);
    Box box = Box::around(from + outward() * (side / 2), {side, side});
    while (finder.touches_rim(box.grown(site.wall / 2))) box = box.moved(outward() * 0.25);
    return box;
}

void StartingLine::draw(Site& site, double wall) const {
    const Artwork& art = mount_.plate.artwork;
    const Point aside{outward().y, outward().x};
    double pitch = unbounded;
    for (std::size_t index = 1; index < art.starts.size(); ++index)
        pitch = std::min(
            pitch,
            site.placement.scale *
                std::abs(dot(art.starts[index].gap->middle - art.starts[index - 1].gap->middle, aside)));
    const double side = std::min(hero_side(site.room.size()), most_hero_to_pitch * pitch);
    for (std::size_t index = 0; index < art.starts.size(); ++index) {
        const Gap& gap = art.starts[index].gap.value();
        const Point tip = site.placement(gap.middle + gap.outward * art.mouth) + outward() * sign_clearance;
        const Point tail = tip + outward() * (arrow_ - sign_clearance);
        if (arrow_ > 1)
            draw_arrow(canvas_, {tail, midpoint(tail, tip), tip, arrow_ / 10}, {},
                       mount_.colours.route.value_or(black));
        const Box letter = stand(site, tail + outward() * sign_clearance, std::min(letter_, pitch));
        draw_letter(index, letter);
        site.occupied.push_back(letter.joined(Box::spanning(tip, tip)));
        if (side <= 0) continue;
        Box box = stand(site, letter.centre() + outward() * (letter.width() / 2 + sign_clearance), side);
        // At the end of the row, it moves in from the margin.
        box = box.moved(
            {std::max(0.0, site.room.left - box.left) - std::max(0.0, box.right - site.room.right),
             std::max(0.0, site.room.top - box.top) - std::max(0.0, box.bottom - site.room.bottom)});
        const Setting<PictureName>& hero = *mount_.cast.hero;
        const Illustration& picture = canvas_.picture_of(*hero, wall, side);
        check_resolution(canvas_, hero, picture, side);
        canvas_.illustrate(picture, box, Facing::right);
        // No scenery stands in line with them, to be taken for one more.
        site.occupied.push_back(is_beside() ? Box{box.left, site.room.top, box.right, site.room.bottom}
                                            : Box{site.room.left, box.top, site.room.right, box.bottom});
    }
}

void StartingLine::draw_letter(std::size_t index, const Box& box) const {
    const Artwork& art = mount_.plate.artwork;
    if (view_ == View::key && art.starts[index].marker == art.start.marker) {
        canvas_.disc(box.centre(), box.width());
        canvas_.disc(box.centre(), box.width() - 2 * thinnest_line, white);
    }
    Block letter = canvas_.set_clipped({start_letter(index)}, style::label, unbounded);
    Line& line = letter.lines.front();
    const double size = std::max(least_type, (view_ == View::key ? letter_to_ring : 1) * box.width());
    const Point origin = box.centre() - line.ink.centre() * size;
    canvas_.text(std::move(line), origin, size);
}

}  // namespace mazepress
