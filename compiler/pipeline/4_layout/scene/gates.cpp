#include "compiler/pipeline/4_layout/scene/gates.hpp"

#include <algorithm>

#include "compiler/pipeline/2_expand/frozen/scene_room.hpp"
#include "compiler/pipeline/4_layout/scene/stature.hpp"

namespace mazepress {
namespace {

// These are in units.
constexpr double hero_side = 44;
constexpr double hero_side_on_a_shelf = 54;
constexpr double arrow_room = 9;
constexpr double from_the_frame = 2.5;
constexpr double feet_below_horizon = 2.4;

bool climbs(const CarvedMaze& maze) {
    return maze.plate.artwork.places && maze.plate.artwork.places->climbs;
}

/// The hero stands between the mouth and the nearer side or, if there is no room there, on its other hand.
Box hero_span(const Box& slot, double mouth, double unit) {
    constexpr double least_width = 28;
    const Transform flip{{-1, 0}, {0, 1}, {slot.left + slot.right, 0}};
    if (mouth > slot.centre().x) return flip(hero_span(slot, slot.left + slot.right - mouth, unit));
    const double left = slot.left + from_the_frame * unit;
    const double right = std::min(mouth - arrow_room * unit, left + hero_side_on_a_shelf * unit);
    if (right - left >= least_width * unit) return {left, 0, right, 0};
    return {mouth + arrow_room * unit, 0, mouth + (arrow_room + hero_side) * unit, 0};
}

/// A small thing is drawn larger as a goal than as scenery, but never as large as a hero.
double goal_side(const PictureName& goal, double unit) {
    return std::max(25.0, 1.2 * stature_of(goal).most) * unit;
}

Box goal_span(const Box& slot, double mouth, double unit) {
    const double half = std::min(hero_side_on_a_shelf * unit / 2,
                                 std::min(mouth - slot.left, slot.right - mouth) - from_the_frame * unit);
    return {mouth - half, 0, mouth + half, 0};
}

}  // namespace

Box sky_for_top_gate(const CarvedMaze& maze, const Box& slot, double unit) {
    const Artwork& art = maze.plate.artwork;
    constexpr double shelf_that_clears_the_words = 25;
    const Terminal& top = climbs(maze) ? art.finish : art.start;
    const double shelf = art.places && art.places->bay ? top.gap.value().middle.y / art.bounds.height() *
                                                             (slot.height() - sky_depth(slot.size()))
                                                       : 0;
    if (!art.starts.empty() || shelf >= shelf_that_clears_the_words * unit)
        return {slot.left, 0, slot.left, 0};
    const double share = (top.marker.x - art.bounds.left) / art.bounds.width();
    const double mouth = slot.left + 4 + share * (slot.width() - 8);
    return climbs(maze) ? goal_span(slot, mouth, unit) : hero_span(slot, mouth, unit);
}

SceneGates::SceneGates(Brush& brush, const CarvedMaze& maze, const Site& site, const std::vector<Gap>& starts,
                       const Gap& finish)
    : brush_(brush), maze_(maze.plan), site_(site) {
    const Gap& lower = climbs(maze) ? starts.front() : finish;
    if (!maze.plate.board) {
        lead_home(lower);
        stand_at_home(climbs(maze) ? maze_.cast.hero : maze_.cast.goal, lower, climbs(maze));
    }
    std::vector<Point> mouths;
    for (const Gap& gap : climbs(maze) ? std::vector{finish} : starts) mouths.push_back(lead_to_horizon(gap));
    top_ = Box::around(mouths.front(), {});
    if (climbs(maze)) {
        stand_goal_over(mouths.front());
    } else if (mouths.size() > 1) {
        stand_in_line(mouths);
    } else {
        stand_hero_beside(mouths.front());
    }
    // No tag lies on a lane. The upper one stands beside it, on the hero's side if there is a hero.
    const Point mouth = mouths.front();
    const bool is_by_a_hero = !climbs(maze) && top_.width() > 0;
    const double way = (is_by_a_hero ? top_.centre() : site.slot.centre()).x > mouth.x ? 1 : -1;
    labels_ = {TagPlace{mouth + Point{way * (site.lane / 2 + 1.5), 3.6 * site.unit}, way},
               TagPlace{{site.home.centre().x, site.home.bottom - 1.2}, 0}};
    if (climbs(maze)) std::swap(labels_[0], labels_[1]);
}

Point SceneGates::lead_to_horizon(const Gap& gap) {
    const bool leads_up = gap.outward.y < -0.99;
    const Point bend = gap.middle + gap.outward * (leads_up ? 0 : 0.8 * site_.lane);
    const Box width = Box::around(bend, {site_.lane, 0});
    const Point above{bend.x, site_.land.highest_under(width) - 4 * site_.unit};
    Path& lanes = approaches_.lanes;
    lanes.move_to(gap.middle);
    if (!leads_up) bend_to(lanes, gap.middle, bend, {bend.x, std::max(above.y, bend.y - site_.lane)});
    lanes.line_to(above);
    // Nothing may stand in the way in.
    lanes_.push_back(Box::spanning(gap.middle, above - Point{0, 10 * site_.unit})
                         .inset(-site_.lane / 2 - 2.5 * site_.unit, 0));
    return {bend.x, site_.land.top_at(bend.x)};
}

void SceneGates::lead_home(const Gap& gap) {
    const Box& home = site_.home;
    const double radius = std::min({site_.lane, home.width(), home.height()}) / 2;
    const Point centre = home.centre();
    const Point bend = gap.middle + gap.outward * std::max(radius, dot(centre - gap.middle, gap.outward));
    approaches_.lanes.move_to(gap.middle);
    bend_to(approaches_.lanes, gap.middle, bend, centre);
    approaches_.clearings = ring_round(home.grown(-radius));
    lanes_.push_back(home.joined(Box::spanning(gap.middle, bend).grown(radius)));
}

void SceneGates::stand_at_home(Picturing picture, const Gap& gap, bool is_hero) {
    Box room = site_.home.grown(-0.04 * site_.home.width());
    if (*maze_.sheet->look.labels) room.bottom -= std::min(1.6, 0.1 * room.height());
    const double towards_gap = gap.middle.x < room.centre().x ? -1 : 1;
    if (is_hero) {
        const double length = std::min(6 * site_.unit, 0.2 * room.width());
        const Point tip = gap.middle - Point{towards_gap * 0.8, 0};
        const Point tail = tip - Point{towards_gap * length, 0};
        arrow_ = {tail, midpoint(tail, tip), tip, length / 7};
        (towards_gap < 0 ? room.left : room.right) = tail.x + towards_gap * length / 4;
    }
    if (!picture) return;
    // The clearing's corners are round, so a picture that would fill them shrinks.
    const double most = is_hero ? unbounded : goal_side(**picture, site_.unit);
    Size size = brush_.size_in(*picture, {std::min(most, room.width()), std::min(most, room.height())});
    const double excess = std::max(
        1.0, length({size.width / room.width(), size.height / room.height()}) / (is_hero ? 1.35 : 1.2));
    size = {size.width / excess, size.height / excess};
    placed_.push_back(
        {picture, Box::around(room.centre(), size), towards_gap < 0 ? Facing::left : Facing::right});
}

double SceneGates::headroom(const Box& span, double feet) const {
    double top = site_.slot.top + from_the_frame * site_.unit;
    for (const Box& line : site_.words) {
        if (line.left < span.right && span.left < line.right) top = std::max(top, line.bottom + site_.unit);
    }
    return feet - top;
}

Box SceneGates::roomiest(Box span, double feet) const {
    span.left = std::max(span.left, site_.land.extent().left);
    span.right = std::min(span.right, site_.land.extent().right);
    Box clear = span;
    for (const Box& line : site_.words) {
        if (line.centre().x > span.centre().x) {
            clear.right = std::min(clear.right, line.left - site_.unit);
        } else {
            clear.left = std::max(clear.left, line.right + site_.unit);
        }
    }
    return clear.width() > headroom(span, feet) ? clear : span;
}

void SceneGates::stand_hero_beside(Point mouth) {
    const double unit = site_.unit;
    const Box span = roomiest(hero_span(site_.slot, mouth.x, unit), mouth.y);
    const double way = span.left < mouth.x ? 1 : -1;
    const double feet = site_.land.top_at(span.centre().x) + feet_below_horizon * unit;
    double front = way > 0 ? span.right : span.left;
    if (maze_.cast.hero) {
        const bool is_on_a_shelf = feet > site_.land.extent().top + 10 * unit;
        const double height =
            std::min((is_on_a_shelf ? hero_side_on_a_shelf : hero_side) * unit, headroom(span, feet));
        const Size size = brush_.size_in(*maze_.cast.hero, {span.width(), height});
        // A narrow hero stands a little back from the mouth, but not far.
        front -= way * std::min(3 * unit, (span.width() - size.width) / 2);
        top_ = standing_at({front - way * size.width / 2, feet}, size);
        placed_.push_back({maze_.cast.hero, top_, way > 0 ? Facing::right : Facing::left});
    }
    const double level =
        mouth.y - std::clamp(headroom(Box::spanning(mouth, {front, 0}), mouth.y) - unit, 4 * unit, 10 * unit);
    arrow_ = {{front + way * 1.5 * unit, level}, {mouth.x, level}, mouth + Point{0, 1.5 * unit}, 1.05 * unit};
}

void SceneGates::stand_goal_over(Point mouth) {
    if (!maze_.cast.goal) return;
    const double feet = mouth.y + 2.5 * site_.unit;
    const double side = goal_side(**maze_.cast.goal, site_.unit);
    const Box span = roomiest(goal_span(site_.slot, mouth.x, site_.unit), feet);
    const Size room{std::min(side, span.width()), std::min(side, headroom(span, feet))};
    top_ = standing_at({span.centre().x, feet}, brush_.size_in(*maze_.cast.goal, room));
    placed_.push_back({maze_.cast.goal, top_, stands_on_the_left() ? Facing::right : Facing::left});
}

void SceneGates::stand_in_line(const std::vector<Point>& mouths) {
    double pitch = site_.slot.width();
    for (std::size_t next = 1; next < mouths.size(); ++next)
        pitch = std::min(pitch, mouths[next].x - mouths[next - 1].x);
    const double feet = mouths.front().y + site_.unit;
    for (const Point mouth : mouths) {
        letters_.push_back(mouth + Point{0, 5.6 * site_.unit});
        if (!maze_.cast.hero) continue;
        const Size size = brush_.size_in(
            *maze_.cast.hero, {std::min(0.8 * pitch, 28 * site_.unit), headroom(site_.slot, feet)});
        const double half = size.width / 2 + site_.unit;
        const double x = std::max(site_.slot.left + half, std::min(mouth.x, site_.slot.right - half));
        placed_.push_back({maze_.cast.hero, standing_at({x, feet}, size), Facing::right});
    }
}

void SceneGates::take_room(FreeRoom& room) const {
    for (const Box& lane : lanes_) room.take(lane);
    const Size tag{20 * site_.unit, 12 * site_.unit};
    for (const auto& [at, way] : labels_) {
        if (has_labels()) room.take(Box::around(at + Point{way * tag.width / 2, 0}, tag));
    }
    for (const Placed& one : placed_) room.take(one.box.grown(site_.unit));
    if (arrow_)
        room.take(arrow_->box().joined(Box::around({arrow_->tail.x, arrow_->tip.y}, {})).grown(site_.unit));
}

void SceneGates::paint(const Mood& mood) const {
    Canvas& canvas = brush_.canvas();
    for (const Placed& one : placed_) brush_.picture(*one.picture, one.box, one.facing);
    if (arrow_) {
        draw_arrow(canvas, *arrow_, {}, white, 0.55 * arrow_->line);
        draw_arrow(canvas, *arrow_, {}, brush_.ink(mood.arrow, InBlack::line));
    }
    for (std::size_t start = 0; start < letters_.size(); ++start) {
        const double width = std::max(5.0, 7 * site_.unit);
        // It is not round, as the reader is asked to circle one.
        brush_.outlined(*box_path(Box::around(letters_[start], {width, width}), 0.15 * width), white);
        const Line letter = canvas.set_clipped({start_letter(start)}, style::label, unbounded).lines.front();
        canvas.text(letter, letters_[start] - letter.ink.centre() * (0.8 * width), 0.8 * width);
    }
    paint_labels();
}

/// A maze on a board has its own labels.
bool SceneGates::has_labels() const {
    return *maze_.sheet->look.labels && !stands_on_a_board(maze_.activity->footing());
}

void SceneGates::paint_labels() const {
    if (!has_labels()) return;
    if (letters_.empty()) paint_tag(brush_, RouteEnd::start, labels_[0], site_.slot, site_.unit);
    paint_tag(brush_, RouteEnd::finish, labels_[1], site_.slot, site_.unit);
}

}  // namespace mazepress
