#include "compiler/pipeline/4_layout/board/board_figure.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "compiler/foundation/unicode/unicode.hpp"
#include "compiler/pipeline/4_layout/board/board_plan.hpp"
#include "compiler/pipeline/4_layout/board/rounded_box.hpp"
#include "compiler/pipeline/4_layout/canvas/shapes.hpp"
#include "compiler/pipeline/4_layout/figure/legibility.hpp"
#include "compiler/pipeline/4_layout/wording/phrases.hpp"
#include "compiler/readers/illustration/library.hpp"
#include "compiler/readers/illustration/press_ink.hpp"

namespace mazepress {
namespace {

// These are in millimetres, on a full page.
constexpr double path_width = 4.4;
constexpr double box_corner = 3.2;
constexpr double box_line = 0.6;
constexpr double end_box_line = 1.3;
constexpr double label_line = 0.42;
constexpr double letter_disc = 6.8;

/// Draws a board in a room that has been planned.
class BoardPainter {
public:
    BoardPainter(Sketcher& sketcher, const Mount& mount, View view, const BoardPlan& plan)
        : sketcher_(sketcher),
          canvas_(sketcher.canvas()),
          mount_(mount),
          board_(*mount.plate.board),
          plan_(plan),
          is_key_(view == View::key),
          is_legible_(!plan.illegible_question()),
          ink_(mount.colours.wall.value_or(black)),
          route_ink_(mount.colours.route.value_or(Colour::grey(0.05))) {}

    void draw_paths() const {
        Path all;
        for (const Board::Way& way : board_.paths)
            add_polyline(all, {plan_.box(way.from).centre(), plan_.box(way.to).centre()});
        const SharedPath paths = snapped(all);
        const Colour surface = mount_.colours.wall ? mixed(ink_, white, 0.8) : palest_grey;
        canvas_.stroke(paths, {}, plan_.scaled(path_width), line_colour(false));
        canvas_.stroke(paths, {}, plan_.scaled(path_width) - 2 * pen(label_line), is_key_ ? white : surface);
    }

    SharedPath route() const {
        Polyline centres;
        for (const std::size_t box : board_.route) centres.push_back(plan_.box(box).centre());
        Path path;
        add_polyline(path, centres);
        return kept(std::move(path));
    }

    void draw_route() const { canvas_.stroke(route(), {}, plan_.scaled(path_width + 0.8), route_ink_); }

    void draw_boxes() {
        for (std::size_t box = 0; box < board_.boxes.size(); ++box) {
            const bool is_bold = box == 0 || box == board_.finish() || (is_key_ && is_on_route(box));
            draw_outline(plan_.box(box), plan_.scaled(box_corner), is_bold ? end_box_line : box_line,
                         is_on_route(box));
        }
        for (std::size_t box = 0; box < board_.finish() && is_legible_; ++box)
            plan_.write_question(sketcher_, box, text_colour(is_on_route(box)));
    }

    /// A key that is too small for its labels has none. Its answers then stand under it.
    void draw_labels() {
        for (std::size_t path = 0; path < board_.paths.size() && is_legible_; ++path) {
            const Box label = plan_.label(path);
            const double radius = std::min(std::min(label.width(), label.height()) / 2, plan_.scaled(5.2));
            const bool is_bold = is_key_ && is_taken(path);
            draw_outline(label, radius, is_bold ? 2 * label_line : label_line, is_taken(path));
        }
        for (std::size_t path = 0; path < board_.paths.size() && is_legible_; ++path)
            plan_.write_label(sketcher_, path, text_colour(is_taken(path)));
    }

    /// On a key, an arrow on each box that is off the route points to its answer.
    void draw_arrows() const {
        Path arrows;
        for (std::size_t box = 0; box < board_.finish() && is_legible_; ++box) {
            if (is_on_route(box)) continue;
            const Box from = plan_.box(box);
            const Point way = unit(plan_.label(board_.boxes[box].right_path).centre() - from.centre());
            const bool is_aslant = std::min(std::abs(way.x), std::abs(way.y)) > 0.01;
            const double to_edge = std::min(from.width() / 2 / std::max(std::abs(way.x), 1e-9),
                                            from.height() / 2 / std::max(std::abs(way.y), 1e-9));
            const Point base = from.centre() + way * (to_edge - plan_.scaled(is_aslant ? 1 : 0));
            const Point half = across(way) * plan_.scaled(path_width / 2 - 0.3);
            add_polygon(arrows, {base + half, base + way * plan_.scaled(2.4), base - half});
        }
        if (arrows.steps() > 0) canvas_.add(Fill{{snapped(arrows)}, quiet_grey});
    }

    /// A letter sits on its box's top edge, clear of the paths that leave from the middle and the corner.
    void draw_letters() {
        const double disc = std::max(plan_.scaled(letter_disc), 1.5 * least_type);
        const double way = canvas_.leading_side() == Align::left ? 1 : -1;
        const auto centre_for = [&](const Box& box) {
            if (!is_legible_) return box.centre();
            return Point{box.centre().x + way * std::max(0.0, box.width() / 2 - plan_.scaled(2.4) - disc / 2),
                         box.top - 0.08 * disc};
        };
        const auto is_shown = [&](std::size_t box) {
            return !board_.boxes[box].letter.empty() && (is_legible_ || is_on_route(box));
        };
        for (std::size_t box = 0; box < board_.finish() && is_legible_; ++box) {
            if (is_shown(box))
                draw_outline(Box::around(centre_for(plan_.box(box)), {disc, disc}), disc / 2, label_line,
                             false);
        }
        for (std::size_t box = 0; box < board_.finish(); ++box) {
            if (!is_shown(box)) continue;
            Line line = canvas_.shaped({board_.boxes[box].letter, mount_.plate.written_at}, Weight::bold);
            const double size = std::max(least_type, 0.62 * disc);
            const Point origin = snapped(centre_for(plan_.box(box)) - line.ink.centre() * size);
            canvas_.text(std::move(line), origin, size, text_colour(is_on_route(box)));
        }
    }

private:
    bool is_on_route(std::size_t box) const { return std::ranges::count(board_.route, box) > 0; }
    bool is_taken(std::size_t path) const {
        const std::size_t from = board_.paths[path].from;
        return is_on_route(from) && board_.boxes[from].right_path == path;
    }

    double pen(double line) const { return std::max(thinnest_line, plan_.scaled(line)); }
    Colour line_colour(bool is_of_the_route) const {
        if (!is_key_) return ink_;
        return is_of_the_route ? route_ink_ : mixed(ink_, white, 0.55);
    }
    Colour text_colour(bool is_of_the_route) const {
        return is_key_ && !is_of_the_route ? Colour::grey(0.4) : black;
    }

    void draw_outline(const Box& box, double radius, double line, bool is_of_the_route) const {
        canvas_.add(Group{rounded_box(box.size(), radius, pen(line), line_colour(is_of_the_route)),
                          Transform::moving(snapped(box.centre()))});
    }

    Sketcher& sketcher_;
    Canvas& canvas_;
    const Mount& mount_;
    const Board& board_;
    const BoardPlan& plan_;
    bool is_key_;
    bool is_legible_;
    Colour ink_;
    Colour route_ink_;
};

class BoardFigure : public Figure {
public:
    BoardFigure(Canvas& canvas, const Mount& mount, View view)
        : canvas_(canvas), mount_(mount), board_(*mount.plate.board), view_(view) {
        constexpr double hero_alone = 21;
        constexpr double hero_sharing = 12;
        const bool has_words = *mount.look.labels;
        start_ = has_words ? canvas.set_clipped(canvas.pack().word(label::start), style::label, unbounded)
                           : Block{};
        finish_ = has_words ? canvas.set_clipped(canvas.pack().word(label::finish), style::label, unbounded)
                            : Block{};
        headroom_ = room_for_a_word();
        if (view == View::puzzle && mount.cast.hero)
            headroom_ = mount.has_page_to_itself ? hero_alone : hero_sharing;
    }

    Size border() const override { return {rim, headroom_ / 2 + rim}; }
    double label_width() const override { return 0; }
    bool is_illustrated() const override { return true; }

    double largest_cell(Size area) const override {
        return std::min((area.width - 2 * rim) / board_.columns,
                        (area.height - headroom_ - 2 * rim) / board_.rows);
    }

    /// Its boxes fill the room, whatever the cell, unless that would make them very long.
    Fit draw(const Box& room, double cell, double wall) override {
        constexpr double longest_pitch = 2.4;
        const Box inside = Box{room.left, room.top + headroom_, room.right, room.bottom}.grown(-rim);
        const double pitch = largest_cell(room.size());
        const Box boxes =
            Box::around(inside.centre(), {std::min(inside.width(), longest_pitch * pitch * board_.columns),
                                          std::min(inside.height(), longest_pitch * pitch * board_.rows)});
        Sketcher sketcher(canvas_, mount_.pictures);
        const BoardPlan plan(sketcher, board_, boxes, largest_type(), mount_.plate.written_at);
        Fit fit{boxes, cell, box_line, plan.scaled(path_width)};
        for (std::size_t box = 0; box < board_.boxes.size(); ++box) fit.boxes.push_back(plan.box(box));
        if (view_ == View::puzzle && mount_.cast.hero && plan.illegible_question()) {
            // The questions need the hero's room.
            mount_.cast.hero = {};
            headroom_ = room_for_a_word();
            return draw(room, cell, wall);
        }
        if (view_ == View::puzzle && mount_.planned && !is_legible(plan)) return fit;
        BoardPainter painter(sketcher, mount_, view_, plan);
        painter.draw_paths();
        fit.route = painter.route();
        fit.items_under_route = canvas_.items_drawn();
        if (view_ == View::key) painter.draw_route();
        painter.draw_boxes();
        painter.draw_labels();
        if (view_ == View::key) painter.draw_arrows();
        painter.draw_letters();
        draw_start(plan);
        draw_finish(plan);
        if (view_ == View::puzzle) draw_scenery(plan);
        return fit;
    }

private:
    /// Half of a bold line.
    static constexpr double rim = 0.8;

    double room_for_a_word() const { return std::max(start_.height(), letter_disc / 2) + 1.5; }

    double largest_type() const {
        constexpr int age_for_small_type = 8;
        const double points = mount_.age.value_or(age_for_small_type) < age_for_small_type ? 24 : 20;
        return std::max(points * point, 1.7 * canvas_.font_size());
    }

    /// Reports a text that does not fit.
    bool is_legible(const BoardPlan& plan) const {
        const std::string* label = plan.overlong_label();
        const std::string* text = label ? label : plan.illegible_question();
        if (text) {
            canvas_.report(*mount_.planned->sheet, Concern::mark_size,
                           {Severity::error, mount_.plate.written_at,
                            "text-too-long-for-board"_msg(single_spaced(*text), label != nullptr)});
        }
        return !text;
    }

    /// Stands the picture on the middle of the box's bottom edge.
    Box stand(const Setting<PictureName>& name, const Box& room, Facing facing) const {
        const Illustration& picture = canvas_.scene_picture_of(*name, std::min(room.width(), room.height()));
        const double scale = scale_to_fit(picture.bounds.size(), room.size());
        const Size size{picture.bounds.width() * scale, picture.bounds.height() * scale};
        const Box box = Box::around({room.centre().x, room.bottom - size.height / 2}, size);
        check_resolution(canvas_, name, picture, std::max(size.width, size.height));
        canvas_.illustrate(picture, box, facing);
        return box;
    }

    /// What is free of a box's top edge, beside its letter, up to the top of the figure.
    Box roof_of(const BoardPlan& plan, std::size_t box) const {
        const Box below = plan.box(box);
        const double letter = std::min(below.width() / 2, plan.scaled(letter_disc + 3));
        const bool is_from_the_left = canvas_.leading_side() == Align::left;
        return {below.left + (is_from_the_left ? 0 : letter), below.top - headroom_,
                below.right - (is_from_the_left ? letter : 0), below.top - 0.6};
    }

    void draw_start(const BoardPlan& plan) {
        Box roof = roof_of(plan, 0);
        const bool is_from_the_left = canvas_.leading_side() == Align::left;
        const bool has_a_hero = view_ == View::puzzle && mount_.cast.hero;
        if (!has_a_hero) {
            // A word that is wider than the roof starts further out, so as to miss the letter.
            if (start_.width > roof.width()) roof = roof.inset(-1, 0);
            if (start_.width <= roof.width())
                canvas_.write(start_, roof.left + 1, roof.right - 1, roof.bottom - start_.height(),
                              canvas_.leading_side());
            return;
        }
        const Box hero = stand(*mount_.cast.hero, roof, is_from_the_left ? Facing::right : Facing::left);
        const Box box = plan.box(0);
        const double top = roof.bottom - plan.scaled(letter_disc / 2 + 0.6) - start_.height();
        const double left = is_from_the_left ? hero.right + 1 : hero.left - 1 - start_.width;
        const bool is_within = is_from_the_left ? left + start_.width <= box.right + 1 ||
                                                      board_.boxes[0].column + 1 < board_.columns
                                                : left >= box.left - 1 || board_.boxes[0].column > 0;
        const double other_side = is_from_the_left ? hero.left - 1 - start_.width : hero.right + 1;
        canvas_.write(start_, is_within ? left : other_side, unbounded, top, Align::left);
    }

    void draw_finish(const BoardPlan& plan) {
        static const Setting<PictureName> trophy{{.from_library = picture_called("trophy")}};
        Box inside = plan.box(board_.finish()).grown(-plan.scaled(2.2));
        const bool is_low =
            inside.width() > finish_.width + inside.height() + 1 && inside.height() < 4 * finish_.height();
        if (is_low) {
            // The word stands beside the goal.
            inside = Box::around(inside.centre(), {finish_.width + inside.height() + 1, inside.height()});
            canvas_.write(finish_, inside.left, inside.right, inside.centre().y - finish_.height() / 2,
                          Align::right);
            inside.right -= finish_.width + 1;
        } else if (finish_.width <= inside.width() + plan.scaled(3) && finish_.height() <= inside.height()) {
            inside.bottom -= finish_.height() - plan.scaled(1);
            canvas_.write(finish_, inside.left, inside.right, inside.bottom, Align::centre);
        }
        constexpr double least_goal = 7;
        if (std::min(inside.width(), inside.height()) < least_goal) return;
        const Setting<PictureName>& goal = mount_.cast.goal ? *mount_.cast.goal : trophy;
        canvas_.illustrate(canvas_.scene_picture_of(*goal, std::min(inside.width(), inside.height())),
                           inside.inset(0, plan.scaled(0.4)));
    }

    /// A theme's scenery stands on some of the top boxes.
    void draw_scenery(const BoardPlan& plan) {
        if (!mount_.cast.hero || !mount_.planned) return;
        Random random(to_utf16(mount_.planned->seed + "/scenery"));
        std::vector<const Setting<PictureName>*> names;
        for (const Setting<PictureName>& name : mount_.cast.scenery) {
            if (name != *mount_.cast.hero && (!mount_.cast.goal || name != *mount_.cast.goal))
                names.push_back(&name);
        }
        random.shuffle(names);
        for (std::size_t box = 1; box < board_.boxes.size() && board_.boxes[box].row == 0 && !names.empty();
             ++box) {
            Box roof = roof_of(plan, box);
            roof.top += (0.3 + 0.1 * random.below(3)) * roof.height();
            canvas_.in_role(ItemRole::decoration, "", [&] { stand(*names.back(), roof, Facing::neither); });
            names.pop_back();
        }
    }

    Canvas& canvas_;
    Mount mount_;
    const Board& board_;
    View view_;
    Block start_;
    Block finish_;
    double headroom_;  ///< Over the top row, for the start's word and the hero.
};

}  // namespace

std::unique_ptr<Figure> figure_of(Canvas& canvas, const Mount& mount, View view, Labelling labelling) {
    if (mount.plate.board) return std::make_unique<BoardFigure>(canvas, mount, view);
    return std::make_unique<MazeFigure>(canvas, mount, view, labelling);
}

Page lay_out_board_alone(const Pack& pack, const CarvedMaze& maze, const Fit& as_printed, View view,
                         Backing backing, Typefaces& typefaces) {
    constexpr double margin = 4;
    const Sheet& sheet = *maze.plan.sheet;
    const Mount mount = mount_of(maze);
    Stationery stationery = Stationery::of(sheet);
    if (backing == Backing::clear) stationery.colours.page.reset();
    const auto room_for = [&](View shown) {
        Canvas scrap(pack, sheet, typefaces, stationery);
        const Size border = BoardFigure(scrap, mount, shown).border();
        return Size{as_printed.box.width() + 2 * border.width, as_printed.box.height() + 2 * border.height};
    };
    // A key has no hero above it, but its boxes must stand where the puzzle's do.
    const Size room = room_for(view);
    stationery.size = {room.width + 2 * margin, room_for(View::puzzle).height + 2 * margin};
    const double bottom = stationery.size.height - margin;
    Canvas canvas(pack, sheet, typefaces, stationery);
    canvas.in_role(ItemRole::figure,
                   view == View::key ? description_of_key(pack, maze) : description_of(pack, maze), [&] {
                       BoardFigure(canvas, mount, view)
                           .draw({margin, bottom - room.height, margin + room.width, bottom}, as_printed.cell,
                                 0);
                   });
    return std::move(canvas).finish().page;
}

}  // namespace mazepress
