#include <algorithm>

#include "compiler/pipeline/4_layout/scene/banks.hpp"
#include "compiler/pipeline/4_layout/scene/materials.hpp"

namespace mazepress {
namespace {

constexpr Colour timber{0.78, 0.53, 0.3};

class RoadPainter {
public:
    RoadPainter(Brush& brush, const Mood& mood, const LaidMaze& maze, const Approaches& approaches)
        : brush_(brush),
          mood_(mood),
          material_(mood.scene.material),
          maze_(maze),
          roads_(maze.plate.artwork.roads.value()),
          line_(maze.wall),
          reach_(maze.corridor / 2 + line_),
          band_(std::max(0.6, 0.25 * (maze.verge - 2 * line_))),
          lumps_(0.7 * maze.corridor) {
        Path lanes = approaches.lanes;
        for (const SharedPath& part : {roads_.network, roads_.mouths.kerbs})
            lanes.append(maze.on_page(part), {});
        Path rooms = maze.on_page(roads_.rooms);
        rooms.append(approaches.clearings, {});
        lanes_ = lanes;
        lanes.append(rooms, {});
        all_ = snapped(lanes);
        rooms_ = snapped(rooms);
    }

    void paint() {
        paint_finish();
        for (const Box& bridge : maze_.places.bridges) paint_deck(bridge);
        brush_.stroke(all_, 2 * reach_, mood_.edge, InBlack::line);
        lumps_.paint(brush_, line_, mood_.edge, InBlack::line);
        paint_floor();
        paint_tread();
        const SharedPath overpasses = snapped(maze_.on_page(roads_.bridges.kerbs));
        brush_.stroke(overpasses, 2 * reach_ + line_, mood_.edge, InBlack::line, {}, Ends::flat);
        brush_.stroke(snapped(maze_.on_page(roads_.bridges.surface)), maze_.corridor, mood_.floor,
                      InBlack::paper, {}, Ends::flat);
    }

private:
    /// Places along the middle of the border, `pitch` times its width apart.
    std::vector<Bank> border(double pitch) const {
        return banks_of(*all_, reach_ + band_ / 2, pitch * band_);
    }

    void paint_band() {
        if (material_.bodies.empty()) return;
        brush_.stroke(all_, 2 * (reach_ + band_ + fine_pen), darker(mood_.body, 0.35), InBlack::line);
        brush_.stroke(all_, 2 * (reach_ + band_), mood_.body, InBlack::paper);
    }

    /// Lines across the border, which stand out past it by `beyond`.
    SharedPath bars(double pitch, double beyond) const {
        Path path;
        for (const auto& [at, out] : border(pitch))
            add_polyline(path, {at - out * band_, at + out * (band_ / 2 + beyond)});
        return snapped(path);
    }

    void paint_finish() {
        // In black ink, a small pattern would only be a tangle.
        constexpr double least_band_in_black = 1.15;
        const bool is_fussy = material_.finish == Finish::tufted || material_.finish == Finish::leafy ||
                              material_.finish == Finish::stones;
        if (is_fussy && !brush_.is_in_colour() && band_ < least_band_in_black) return;
        switch (material_.finish) {
            case Finish::smooth: return paint_band();
            case Finish::tufted: return paint_tufts();
            case Finish::lumpy: return add_lumps();
            case Finish::leafy: return paint_leaves();
            case Finish::stones: return paint_stones();
            case Finish::sleepers: return paint_sleepers();
            case Finish::blocks:
                paint_band();
                return brush_.stroke(bars(3.5, 0), fine_pen, mood_.edge, InBlack::line);
            case Finish::stripes:
                paint_band();
                return brush_.stroke(bars(4, 0), 2 * band_, mood_.accent, InBlack::line, {}, Ends::flat);
            case Finish::studs: return paint_studs();
        }
    }

    void paint_studs() {
        paint_band();
        Path studs;
        for (const Bank& bank : border(3.6)) add_dot(studs, bank.at);
        brush_.stroke(snapped(studs), (brush_.is_in_colour() ? 0.75 : 0.45) * band_, mood_.accent,
                      InBlack::line);
    }

    void paint_tufts() {
        const double size = 2.6 * band_;
        Bumps tufts(size);
        for (const auto& [at, out] : border(1.75)) tufts.add(brush_, at + out * (0.85 * band_), out * -1);
        tufts.paint(brush_, fine_pen, darker(mood_.body, 0.3), InBlack::line);
        tufts.paint(brush_, 0, mood_.body, InBlack::paper);
        if (!material_.accent) return;
        Path berries;
        for (const Bank& bank : border(14)) add_dot(berries, bank.at + bank.out * (0.15 * band_));
        brush_.stroke(snapped(berries), 0.7 * band_, mood_.accent, InBlack::nothing);
    }

    void add_lumps() {
        for (const auto& [at, out] : banks_of(*all_, maze_.corridor / 2, 0.42 * maze_.corridor))
            lumps_.add(brush_, at + out * (brush_.between(0.1, 0.62) * band_), out * -1);
    }

    void paint_leaves() {
        std::array<Path, 2> leaves;
        for (const auto& [at, out] : banks_of(*all_, reach_ + band_ / 2,
                                              std::max(2.0, (brush_.is_in_colour() ? 2.1 : 5.5) * band_))) {
            const Point way = unit(out + across(out) * brush_.between(-1.1, 1.1));
            const Point stalk = at - out * (0.9 * band_);
            const Point tip = stalk + way * (brush_.between(2.5, 3.5) * band_);
            add_leaf(leaves.at(brush_.one_in(2) ? 1 : 0), stalk, tip);
        }
        brush_.shape(leaves[0], mixed(mood_.body, mood_.ground, 0.45));
        brush_.shape(leaves[1], lighter(mood_.body, 0.12));
    }

    void paint_stones() {
        std::array<Path, 2> stones;
        for (const auto& [at, out] : banks_of(*all_, reach_ + band_ / 2, std::max(2.4, 2.3 * band_))) {
            if (brush_.one_in(5)) continue;
            const double size = brush_.between(1.5, 2.3) * band_;
            add_oval(stones.at(brush_.one_in(2) ? 1 : 0), at - out * (0.15 * band_), {size, 0.8 * size},
                     across(out));
        }
        brush_.outlined(stones[0], darker(mood_.body, 0.12));
        brush_.outlined(stones[1], mood_.body);
    }

    /// The ends of the sleepers stand out beyond two rails, which are the road's edges.
    void paint_sleepers() {
        const SharedPath ends = bars(3.1, 0.55 * band_);
        brush_.stroke(ends, 1.35 * band_, mood_.body, InBlack::line, {}, Ends::flat);
        brush_.stroke(all_, 2 * (reach_ + 0.4 * band_ + fine_pen), mood_.edge, InBlack::line);
        brush_.stroke(all_, 2 * (reach_ + 0.4 * band_), lighter(mood_.edge, 0.7), InBlack::paper);
    }

    void paint_deck(const Box& crossing) {
        const double parapet = 0.55 * maze_.verge;
        const Box deck =
            Box::around(crossing.centre(), {2 * (reach_ + parapet), crossing.height() + 0.3 * maze_.verge});
        brush_.outlined(*box_path(deck, parapet / 3), timber);
        Path planks;
        const int count = std::max(3, static_cast<int>(deck.height() / parapet));
        for (int plank = 1; plank < count; ++plank) {
            const double y = deck.top + deck.height() * plank / count;
            add_polyline(planks, {{deck.left, y}, {deck.right, y}});
        }
        brush_.line(planks, fine_pen, darker(timber, 0.5));
    }

    /// In colour the floor has a rim of shade, which is deepest along its top.
    void paint_floor() {
        const Colour shade = mixed(mood_.floor, mood_.edge, 0.11);
        const double rim = 0.07 * maze_.corridor;
        lumps_.paint(brush_, 0, shade, InBlack::paper);
        brush_.stroke(all_, maze_.corridor, shade, InBlack::paper);
        brush_.stroke(all_, maze_.corridor - 2 * rim, mood_.floor, InBlack::nothing, {0, 0.7 * rim});
        brush_.fill(rooms_, mood_.floor, InBlack::paper);
    }

    /// These marks are pale enough for a pencil to show over them, and black ink leaves them out.
    void paint_tread() {
        if (material_.tread == Tread::none || !brush_.is_in_colour()) return;
        const double width = maze_.corridor;
        const bool are_sleepers = material_.tread == Tread::sleepers;
        Path marks;
        for (const auto& [at, out] : banks_of(lanes_, 0, (are_sleepers ? 0.42 : 0.62) * width)) {
            const auto holds = [&, at = at](const Box& room) { return lies_in(room, at); };
            if (std::ranges::any_of(maze_.places.rooms, holds) ||
                (maze_.places.bay && holds(*maze_.places.bay)))
                continue;
            if (material_.tread != Tread::ripples) {
                const Point half = are_sleepers ? out * (0.36 * width) : across(out) * (0.11 * width);
                add_polyline(marks, {at - half, at + half});
            } else if (brush_.one_in(3)) {
                const Placement on{at, 0.18 * width};
                marks.move_to(on(Point{-1, 0}));
                bend_to(marks, on(Point{-1, 0}), on(Point{-0.5, 0.6}), on(Point{0, 0}));
                bend_to(marks, on(Point{0, 0}), on(Point{0.5, 0.6}), on(Point{1, 0}));
            }
        }
        const Colour colour =
            are_sleepers ? mixed(mood_.floor, mood_.body, 0.13) : mixed(mood_.floor, mood_.edge, 0.2);
        brush_.stroke(snapped(marks), (are_sleepers ? 0.14 : 0.04) * width, colour, InBlack::nothing);
    }

    Brush& brush_;
    const Mood& mood_;
    const Material& material_;
    const LaidMaze& maze_;
    const Roads& roads_;
    double line_;
    double reach_;  ///< From the middle of a road to the outside of its line.
    double band_;   ///< The width of the border beyond that.
    Bumps lumps_;
    Path lanes_;
    SharedPath all_;  ///< The lanes and the rooms' rings.
    SharedPath rooms_;
};

}  // namespace

void paint_roads(Brush& brush, const Mood& mood, const LaidMaze& maze, const Approaches& approaches) {
    RoadPainter(brush, mood, maze, approaches).paint();
}

}  // namespace mazepress
