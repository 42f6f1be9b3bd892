#include <algorithm>

#include "compiler/pipeline/4_layout/figure/passages.hpp"
#include "compiler/pipeline/4_layout/figure/washes.hpp"
#include "compiler/pipeline/4_layout/scene/banks.hpp"
#include "compiler/pipeline/4_layout/scene/materials.hpp"

namespace mazepress {
namespace {

class WallPainter {
public:
    WallPainter(Brush& brush, const Mood& mood, const LaidMaze& maze)
        : brush_(brush),
          mood_(mood),
          line_(std::clamp((brush.is_in_colour() ? 0.08 : 0.12) * maze.wall, thinnest_line, 0.6)),
          width_(std::max(maze.wall - 2 * line_, thinnest_line)),
          ends_(maze.plate.has_square_cells ? Ends::square : Ends::round) {
        Path walls = maze.on_page(maze.plate.artwork.walls);
        walls.append(maze.on_page(maze.plate.artwork.curve), {});
        walls_ = snapped(walls);
    }

    void paint() {
        const double least_width_for_a_finish = brush_.is_in_colour() ? 1 : 2.4;
        brush_.stroke(walls_, width_, mixed(mood_.floor, mood_.edge, 0.12), InBlack::nothing,
                      Point{0.16, 0.36} * width_);
        switch (width_ < least_width_for_a_finish ? Finish::smooth : mood_.scene.material.finish) {
            case Finish::smooth: return paint_tube();
            case Finish::tufted: return paint_hedge();
            case Finish::lumpy: return paint_coral();
            case Finish::stones: return paint_boulders();
            case Finish::blocks:
            case Finish::sleepers: return paint_blocks();
            case Finish::leafy: paint_blocks(); return paint_creepers();
            case Finish::stripes: return paint_stripes();
            case Finish::studs: return paint_studs();
        }
    }

private:
    /// In black ink, a wall that is wide enough to show its pattern is left white, to be coloured.
    InBlack tone() const {
        constexpr double least_width_to_colour = 3.2;
        return width_ < least_width_to_colour ? InBlack::tint : InBlack::paper;
    }

    /// Places along the walls, `pitch` times their width apart.
    std::vector<Bank> along(double pitch) const { return banks_of(*walls_, 0, pitch * width_); }

    void paint_tube() {
        brush_.stroke(walls_, width_ + 2 * line_, mood_.edge, InBlack::line);
        brush_.stroke(walls_, width_, mood_.body, InBlack::tint);
    }

    /// Paints bumps round a core, with shade along their undersides.
    void paint_bumpy(Bumps& bumps, double core, InBlack top) {
        const Colour shade = darker(mood_.body, 0.24);
        const double depth = 0.11 * width_;
        const auto layer = [&](double growth, const Colour& colour, InBlack in_black, Point shift) {
            brush_.stroke(walls_, core * width_ + 2 * growth, colour, in_black, shift);
            bumps.paint(brush_, growth, colour, in_black, shift);
        };
        layer(line_, mood_.edge, InBlack::line, {});
        layer(0, shade, InBlack::tint, {});
        layer(-depth, mood_.body, top, {-depth / 3, -0.9 * depth});
    }

    /// Dots here and there on the walls. One place in every `rarity` has one.
    SharedPath flecks(double pitch, std::size_t rarity) {
        Path dots;
        for (const auto& [at, out] : along(pitch)) {
            if (brush_.one_in(rarity)) add_dot(dots, at + out * (brush_.between(-0.2, 0.2) * width_));
        }
        return snapped(dots);
    }

    void paint_hedge() {
        Bumps tufts(0.86 * width_);
        for (const auto& [at, out] : banks_of(*walls_, width_ / 2, 0.64 * width_))
            tufts.add(brush_, at - out * (brush_.between(0, 0.06) * width_), out * -1);
        paint_bumpy(tufts, 0.66, tone());
        Path leaves;
        for (const auto& [at, out] : along(1.1)) {
            const Placement on{at + out * (brush_.between(-0.15, 0.15) * width_), 0.13 * width_};
            leaves.move_to(on(Point{-1, -0.6}));
            bend_to(leaves, on(Point{-1, -0.6}), on(Point{0, 1}), on(Point{1, -0.6}));
        }
        constexpr double least_width_for_leaves = 2.5;
        if (width_ >= least_width_for_leaves) brush_.line(leaves, 0.08 * width_, lighter(mood_.body, 0.3));
        brush_.stroke(flecks(1.3, 4), 0.28 * width_, mood_.accent, InBlack::nothing);
    }

    void paint_coral() {
        Bumps knobs(0.92 * width_);
        for (const auto& [at, out] : along(0.5)) {
            const Point side = out * (brush_.one_in(2) ? 1 : -1);
            knobs.add(brush_, at + side * (width_ / 2), side * -1);
        }
        paint_bumpy(knobs, 0.62, InBlack::nothing);
        brush_.stroke(flecks(0.6, 2), (brush_.is_in_colour() ? 0.18 : 0.12) * width_, mood_.accent,
                      InBlack::line);
    }

    /// Neighbours are of different colours, so that each has a line round it. Mortar fills any gap.
    void paint_boulders() {
        brush_.stroke(walls_, 0.5 * width_ + 2 * line_, mood_.edge, InBlack::line);
        brush_.stroke(walls_, 0.5 * width_, darker(mood_.body, 0.3), InBlack::tint);
        std::array<Path, 3> stones;
        std::size_t turn = 0;
        for (const auto& [at, out] : along(1.05)) {
            const double long_side = brush_.between(1.05, 1.45);
            turn += brush_.one_in(3) ? 2U : 1U;
            add_oval(stones.at(turn % stones.size()), at,
                     {long_side * width_, brush_.between(0.8, 1) * width_}, across(out));
        }
        const std::array colours{darker(mood_.body, 0.12), mood_.accent, mood_.body};
        for (std::size_t one = 0; one < stones.size(); ++one) {
            const SharedPath path = snapped(stones.at(one));
            brush_.stroke(path, 2 * line_, mood_.edge, InBlack::line);
            brush_.fill(path, colours.at(one), one == 0 ? InBlack::tint : tone());
        }
    }

    /// The wall has a top, and below that a darker face.
    void paint_blocks() {
        const double face = 0.24 * width_;
        const double top = width_ - face;
        const Point down{0, face / 2};
        const auto layer = [&](double width, const Colour& colour, InBlack in_black, Point shift) {
            if (!brush_.is_in_colour() && in_black == InBlack::nothing) return;
            brush_.canvas().add(Stroke{
                walls_, {shift}, std::max(width, thinnest_line), brush_.ink(colour, in_black), ends_, 1.5});
        };
        for (const Point shift : {down, down * -1}) layer(top + 2 * line_, mood_.edge, InBlack::line, shift);
        layer(top, darker(mood_.body, 0.27), InBlack::tint, down);
        layer(top, mood_.body, tone(), down * -1);
        Path joints;
        Path gleams;
        for (const auto& [at, out] : along(1.35)) {
            const Point half = out * (top / 2);
            add_polyline(joints, {at - half, at + half});
            if (brush_.one_in(3))
                add_polyline(gleams,
                             {at + across(out) * (0.15 * width_), at + across(out) * (0.62 * width_)});
        }
        brush_.stroke(snapped(gleams), 0.55 * top, lighter(mood_.body, 0.24), InBlack::nothing, down * -1,
                      Ends::flat);
        brush_.stroke(snapped(joints), fine_pen, mixed(mood_.edge, mood_.body, 0.3), InBlack::line, down * -1,
                      Ends::flat);
    }

    void paint_creepers() {
        Path leaves;
        for (const auto& [at, out] : along(1.7)) {
            if (!brush_.one_in(2)) continue;
            const double lean = brush_.between(0, 1);
            for (const double turns : {0.0, 0.33, 0.67})
                add_leaf(leaves, at, at + direction(lean + turns) * (0.5 * width_));
        }
        brush_.outlined(leaves, mood_.accent);
    }

    void paint_stripes() {
        paint_tube();
        Path stripes;
        for (const auto& [at, out] : along(1.15)) {
            const Point side = out * (width_ / 2);
            const Point on = across(out) * (0.2 * width_);
            add_polygon(stripes, {at + side, at + side + on * 2.2, at - side, at - side - on * 2.2});
        }
        const SharedPath path = snapped(stripes);
        brush_.fill(path, mood_.accent, InBlack::paper);
        if (!brush_.is_in_colour()) brush_.stroke(path, thinnest_line, black, InBlack::line);
    }

    void paint_studs() {
        paint_tube();
        brush_.stroke(walls_, 0.5 * width_, lighter(mood_.body, 0.3), InBlack::nothing, {0, -0.1 * width_});
        Path studs;
        for (const Bank& bank : along(1.5)) add_dot(studs, bank.at);
        const SharedPath path = snapped(studs);
        brush_.stroke(path, 0.3 * width_ + 2 * thinnest_line, mood_.edge, InBlack::line);
        brush_.stroke(path, 0.3 * width_, mood_.accent, InBlack::paper);
    }

    Brush& brush_;
    const Mood& mood_;
    double line_;
    double width_;  ///< Of a wall, within its lines.
    Ends ends_;     ///< Of a wall of blocks.
    SharedPath walls_;
};

}  // namespace

void paint_walls(Brush& brush, const Mood& mood, const LaidMaze& maze, const Approaches& approaches) {
    paint_plain_lanes(brush, mood, approaches, maze.lane());
    brush.fill(snapped(maze.on_page(maze.plate.artwork.ground)), mood.floor, InBlack::paper);
    brush.fill(snapped(maze.on_page(maze.plate.artwork.voids)), mood.ground, InBlack::tint);
    const Artwork& art = maze.plate.artwork;
    if (!art.flow) return WallPainter(brush, mood, maze).paint();
    const Colour ink = brush.ink(darker(mood.edge, 0.5), InBlack::line);
    paint_washes(brush.canvas(), *art.flow, maze.placement, ink, View::puzzle);
    draw_walls(brush.canvas(), art, maze.placement, maze.wall, ink);
}

}  // namespace mazepress
