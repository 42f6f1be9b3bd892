#include "compiler/layout/figure/figure.hpp"

#include "compiler/layout/figure/legibility.hpp"
#include "compiler/layout/figure/marks.hpp"

namespace mazepress {
namespace {

constexpr double usual_wall_limit = 0.55;
constexpr double label_row = 4.4;
constexpr double bare_row = 1.5;
constexpr double label_slack = 0.1;
constexpr double picture_slack = 0.5;
constexpr double longest_stub = 1.5;
constexpr double widest_route = 1.5;
constexpr double largest_marker = 6;
constexpr Colour key_wall_grey = Colour::grey(0.6);
constexpr Colour route_grey = Colour::grey(0.05);

Box ink_of(const Block& label) {
    return label.lines.empty() ? Box{} : Placement{{}, label.size}(label.lines.front().ink);
}

}  // namespace

double wall_for(const PlannedMaze& maze, double cell) {
    return maze.wall.value_or(std::clamp(0.07 * cell, thinnest_line, usual_wall_limit));
}

Figure::Figure(Canvas& canvas, const CarvedMaze& maze, View view, bool labelled)
    : canvas_(canvas), maze_(maze), view_(view) {
    const Sheet& sheet = *maze.plan.sheet;
    if (labelled && sheet.look.labels) {
        start_label_ = canvas.set_clipped(canvas.pack().word(Label::start), style::label, unbounded);
        finish_label_ = canvas.set_clipped(canvas.pack().word(Label::finish), style::label, unbounded);
        has_labels_ = true;
    }
    if (view == View::puzzle && sheet.look.has_pictures()) picture_side_ = sheet.page.picture_side();
    border_ = measure_border();
}

/// The cell size is not known yet, so it allows for the thickest wall that the maze could get.
Size Figure::measure_border() const {
    const double half_wall = maze_.plan.wall.value_or(usual_wall_limit) / 2;
    const double protrusion =
        view_ == View::key ? std::max(half_wall, longest_stub + widest_route / 2) : half_wall;
    double above = std::max(protrusion, bare_row);
    if (has_labels_) {
        const double tallest = std::max(ink_of(start_label_).height(), ink_of(finish_label_).height());
        above = std::max(canvas_.scaled(label_row), protrusion + sign_clearance + tallest + label_slack);
    }
    if (picture_side_ > 0)
        above = std::max(above, half_wall + sign_clearance + picture_side_ + picture_slack);

    // A wall may stand on the margin, but not under a printer's rules.
    const double for_walls = *canvas_.pack().printer ? half_wall : 0;
    const bool gates_at_top_and_bottom = maze_.plan.recipe.entrance == Entrance::corners;
    if (gates_at_top_and_bottom) return {for_walls, above};
    if (has_labels_ || picture_side_ > 0) return {above, above};
    return {view_ == View::key ? protrusion : for_walls, above};
}

double Figure::sign_width() const {
    return std::max(start_label_.width, finish_label_.width) + picture_side_ + sign_clearance;
}

Sign Figure::sign(Block label, const Setting<GatePicture>& picture) const {
    const std::shared_ptr<const Image>& image = picture->image;
    if (!image || picture_side_ == 0) return {std::move(label)};
    const Size pixels{1.0 * image->width, 1.0 * image->height};
    const double scale = scale_to_fit(pixels, {picture_side_, picture_side_});
    check_resolution(canvas_, picture, scale);
    return {std::move(label), image, {pixels.width * scale, pixels.height * scale}};
}

Fit Figure::draw(const Box& room, double cell, double wall) {
    const Artwork& art = maze_.artwork;
    const Placement placement{room.centre() - art.bounds.centre() * cell, cell};
    const double corridor = art.corridor * cell - wall;
    canvas_.stroke(art.walls, placement, wall, view_ == View::key ? key_wall_grey : black);
    if (view_ == View::key) draw_route(placement, corridor, room);
    draw_marks(canvas_, maze_, view_, placement, corridor);
    Sign start = sign({}, maze_.plan.sheet->look.start_image);
    const bool start_is_pictured = picture_centre(placement, wall, start);
    const bool start_is_labelled = start_is_pictured || (!start.image && label_centre(placement, wall));
    // A start with no gap keeps its marker unless something else shows where it is.
    draw_markers(
        placement, corridor,
        !start_is_pictured && (maze_.plan.sheet->look.markers || (!art.start.gap && !start_is_labelled)));
    if (!art.start.gap && !start_label_.lines.empty()) {
        const Phrase& word = canvas_.pack().word(Label::start);
        const bool needs_legend = view_ == View::puzzle && !start_is_labelled;
        start_label_ =
            needs_legend ? canvas_.set_clipped({"= " + *word, word.at}, style::label, unbounded) : Block{};
    }
    start.label = std::move(start_label_);
    place_gate_signs(canvas_, {art, placement, wall, room, std::move(stubs_)}, std::move(start),
                     sign(std::move(finish_label_), maze_.plan.sheet->look.finish_image));
    return {placement(art.bounds), cell, wall, corridor};
}

void Figure::draw_route(const Placement& placement, double corridor, const Box& room) {
    const Artwork& art = maze_.artwork;
    // A weave's narrow passages would leave a route no bolder than the walls.
    const double width = std::clamp(0.25 * corridor / art.corridor, thinnest_line, widest_route);
    canvas_.stroke(art.route, placement, width, route_grey);
    for (const Terminal& terminal : {art.start, art.finish}) {
        if (!terminal.gap) continue;
        const Point from = placement(terminal.gap->middle);
        Point to = from + terminal.gap->outward * std::min(0.45 * placement.scale, longest_stub);
        to.x = std::max(room.left + width / 2, std::min(to.x, room.right - width / 2));
        canvas_.line(from, to, width, route_grey, Ends::round);
        stubs_.push_back(Box::spanning(from, to).grown(width / 2));
    }
}

/// A start with no gap has its picture inside its own cell, if that is large enough.
bool Figure::picture_centre(const Placement& placement, double wall, Sign& start) {
    const Terminal& terminal = maze_.artwork.start;
    const double radius = terminal.clear_radius * placement.scale - wall / 2 - 0.3;
    if (terminal.gap || !start.image || radius < 4.5) return false;
    const double scale =
        std::min(1.0, 2 * radius / length({start.image_size.width, start.image_size.height}));
    canvas_.picture(std::exchange(start.image, nullptr),
                    Box::around(placement(terminal.marker),
                                {start.image_size.width * scale, start.image_size.height * scale}));
    return true;
}

/// A start with no gap is labelled inside its own cell, above its marker, if that is large enough.
bool Figure::label_centre(const Placement& placement, double wall) {
    const Terminal& start = maze_.artwork.start;
    if (start.gap || start_label_.lines.empty() || view_ == View::key) return false;
    const Box ink = ink_of(start_label_);
    const double radius = start.clear_radius * placement.scale - wall / 2 - 0.5;
    const double marker = std::min(0.45 * (placement.scale - wall), largest_marker);
    const double scale = std::min(1.0, radius / length({ink.width() / 2, ink.height() + marker / 2 + 0.6}));
    if (start_label_.size * scale < canvas_.type_size(7) - 1e-6) return false;
    const Point origin =
        placement(start.marker) - Point{ink.centre().x * scale, ink.bottom * scale + marker / 2 + 0.6};
    canvas_.text(start_label_.lines.front(), origin, start_label_.size * scale, black);
    return true;
}

void Figure::draw_markers(const Placement& placement, double corridor, bool with_start) {
    const Artwork& art = maze_.artwork;
    const double share = view_ == View::key ? 0.6 : 0.45;
    const double size = std::min(share * corridor, largest_marker);
    if (with_start) canvas_.disc(placement(art.start.marker), size);
    if (maze_.plan.sheet->look.markers) canvas_.square(placement(art.finish.marker), 0.9 * size);
}

}  // namespace mazepress
