#include <algorithm>

#include "compiler/pipeline/4_layout/cover/cover_mazes.hpp"
#include "compiler/pipeline/4_layout/cover/front.hpp"
#include "compiler/pipeline/4_layout/scene/inhabitants.hpp"

namespace mazepress {
namespace {

/// Paints the book's scene and characters on a front.
class Illustrator {
public:
    explicit Illustrator(const Front& front)
        : front_(front),
          scheme_(front.scheme),
          brush_(front.canvas, scheme_.maze->fingerprint),
          mood_(mood_of(*scheme_.scene, {}, brush_)),
          whole_(front.panels.whole_front()) {
        brush_.let_pictures_blur();
        if (mood_.weather == Weather::rain) mood_.weather = Weather::clouds;
    }

    const Box& whole() const { return whole_; }

    /// Where the `index`th of the cast stands, if it is at most this large. It has no size if there is no
    /// such.
    Box stand(std::size_t index, Point feet, Size most) const {
        if (index >= scheme_.cast.size()) return Box::around(feet, {});
        const Size size = brush_.size_in(scheme_.cast[index], most);
        const Box& within = front_.panels.front;
        const double half = size.width / 2 + 0.03 * front_.unit;
        return standing_at({std::max(within.left + half, std::min(feet.x, within.right - half)), feet.y},
                           size);
    }

    void paint_character(std::size_t index, const Box& box) {
        if (index < scheme_.cast.size()) paint_with_halo(scheme_.cast[index], box);
    }

    /// The first of the scene's goals that is not in the cast, if it has one.
    void paint_goal(const Box& room) {
        for (const Setting<PictureName>& goal : mood_.scene.troupe.goals) {
            if (std::ranges::count(scheme_.cast, goal) == 0 &&
                can_stand_on_a_cover(front_.canvas.pack(), *goal))
                return paint_with_halo(goal, Box::around(room.centre(), brush_.size_in(goal, room.size())));
        }
    }

    /// The scene's sky, horizon and ground, with a maze in that. Scenery keeps clear of what is `taken`.
    void paint_view(const Box& picture, double horizon, std::span<const Box> taken, double start_share) {
        const double unit = picture.width() / 125;
        const Vista vista = level_vista(picture, horizon, 24 * unit, unit);
        FreeRoom room(picture.inset(-12 * unit, 0));
        for (const Box& box : taken) room.take(box);
        constexpr int columns = 10;
        const double cell = picture.width() / (columns - 1.4);
        room.take(Box::around(
            {picture.centre().x + (std::floor(start_share * columns) + 0.5 - columns / 2.0) * cell, horizon},
            {0.8 * cell, 30 * unit}));
        const Extras extras = extras_for(mood_.scene.troupe);
        const std::vector<Placed> scenery = line_the_horizon(brush_, extras, vista, room);
        // A tree may be cut by the picture's edge, but not the sun.
        for (const double side : {-1.0, 1.0}) room.take(picture.moved({side * picture.width(), 0}));
        paint_sky(brush_, mood_, vista, room);
        paint_skyline(brush_, mood_, vista);
        const SharedPath ground = paint_ground(brush_, mood_, vista);
        paint_specks(brush_, mood_, open_ground(brush_, mood_, vista, room), 3.4 * unit);
        brush_.within({ground}, [&] {
            const Box maze = Box::around(picture.centre(), {columns * cell, 0});
            paint_glimpse(brush_, mood_, {maze.left, horizon + 8 * unit, maze.right, picture.bottom + cell},
                          cell, start_share);
        });
        for (const Placed& one : scenery) brush_.picture(*one.picture, one.box, one.facing);
    }

    /// A maze from edge to edge, with a bank of the scene's ground in front of it.
    void paint_maze_and_bank(double bank) {
        const double cell = whole_.width() / 10.2;
        brush_.fill(box_path(whole_), mood_.ground, InBlack::tint);
        paint_glimpse(brush_, mood_, whole_.grown(0.7 * cell), cell, 0.85);
        const SharedPath land =
            kept(land_under(brush_, whole_, bank, 0.025 * front_.unit, 0.4 * front_.unit));
        brush_.stroke(land, 0.018 * front_.unit, white, InBlack::paper);
        brush_.fill(land, scheme_.ground, InBlack::paper);
    }

    Brush& brush() { return brush_; }

private:
    /// A white edge sets a picture off from whatever is behind it. It faces the middle.
    void paint_with_halo(const Setting<PictureName>& picture, const Box& box) {
        const Facing facing =
            box.centre().x < front_.panels.front.centre().x + 1 ? Facing::right : Facing::left;
        const Illustration& art = brush_.art_of(picture, std::max(box.width(), box.height()));
        if (picture->from_library && box.width() > 0)
            front_.canvas.illustrate(halo_of(art, 0.009 * front_.unit * art.bounds.width() / box.width()),
                                     box, facing);
        brush_.picture(picture, box, facing);
    }

    Extras extras_for(const Troupe& troupe) const {
        const auto others_of = [&](const Scenery& pictures) {
            std::vector<Picturing> others;
            for (const Setting<PictureName>& one : pictures) {
                if (std::ranges::count(scheme_.cast, one) == 0) others.push_back(&one);
            }
            return others;
        };
        return {.scenery = others_of(troupe.scenery), .details = others_of(troupe.details)};
    }

    const Front& front_;
    const CoverScheme& scheme_;
    Brush brush_;
    Mood mood_;
    Box whole_;
};

void write_playful_words(const Front& front, const Box& titles, std::span<const Point> badges) {
    const Lettering title{.colour = front.scheme.accent,
                          .outline = front.scheme.shade,
                          .voice = Voice::playful,
                          .is_raised = true};
    front.write_titles(titles, title, title);
    front.pin_rosettes(badges);
    front.write_author(front.band(0.958, 0.992).inset(0.27 * front.safe.width(), 0), title);
}

/// The two lower corners, and then the place above the one on the right.
std::array<Point, 3> corners_for_badges(const Front& front) {
    const Point right = front.safe.bottom_right();
    return {right, Point{front.safe.left, right.y}, right - Point{0, 0.32 * front.unit}};
}

void paint_patterned_ground(const Front& front) {
    if (!front.scheme.has_backdrop)
        paint_faint_maze(front.canvas, front.panels.whole_front(), front.scheme, front.unit);
}

}  // namespace

void draw_adventure(const Front& front) {
    Illustrator artist(front);
    const double height = front.panels.front.height();
    const double width = front.panels.front.width();
    const Box titles = front.band(0, 0.37);
    const Box hero = artist.stand(0, front.at(0.27, 0.78), {0.5 * width, 0.38 * height});
    const Box companion = artist.stand(1, front.at(0.86, 0.65), {0.25 * width, 0.19 * height});
    if (!front.scheme.has_backdrop) {
        front.canvas.clipped(artist.whole(), [&] {
            const std::array taken{titles.grown(-0.04 * width), hero, companion};
            artist.paint_view(artist.whole(), front.at(0, 0.63).y, taken, 0.62);
        });
    }
    artist.paint_character(1, companion);
    artist.paint_character(0, hero);
    if (!front.scheme.has_backdrop)
        artist.paint_goal(Box::around(front.at(0.58, 0.845), {0.2 * width, 0.14 * height}));
    write_playful_words(front, titles, corners_for_badges(front));
}

void draw_porthole(const Front& front) {
    Illustrator artist(front);
    paint_patterned_ground(front);
    const Point centre = front.at(0.56, 0.66);
    const double width = std::min(0.76 * front.panels.front.width(), 0.54 * front.panels.front.height());
    const Box window = Box::around(centre, {width, width});
    const Box hero = artist.stand(0, {window.left + 0.14 * width, window.bottom - 0.02 * width},
                                  {0.62 * width, 0.7 * width});
    const Box companion = artist.stand(1, centre + Point{0.24, -0.06} * width, {0.33 * width, 0.3 * width});
    front.canvas.disc(centre + Point{0, 0.015 * width}, 1.08 * width, front.scheme.shade);
    front.canvas.disc(centre, 1.06 * width, white);
    Path disc;
    add_disc(disc, centre, width);
    artist.brush().within({kept(std::move(disc))}, [&] {
        artist.paint_view(window, centre.y - 0.08 * width, std::array{companion, hero}, 0.52);
    });
    artist.paint_goal(Box::around(centre + Point{0.17, 0.26} * width, {0.27 * width, 0.25 * width}));
    artist.paint_character(1, companion);
    artist.paint_character(0, hero);
    const Point corner = front.safe.bottom_right();
    write_playful_words(front, front.band(0, 0.35),
                        std::array{corner, Point{front.safe.left, window.top + 0.16 * width},
                                   corner - Point{0, 0.32 * front.unit}});
}

void draw_parade(const Front& front) {
    Illustrator artist(front);
    const double height = front.panels.front.height();
    const double width = front.panels.front.width();
    if (!front.scheme.has_backdrop)
        front.canvas.clipped(artist.whole(), [&] { artist.paint_maze_and_bank(front.at(0, 0.83).y); });
    const Box board = front.band(0.015, 0.41).inset(0.02 * front.unit, 0);
    const double corner = 0.07 * front.unit;
    front.canvas.add(Fill{{box_path(board.grown(0.016 * front.unit).moved({0, 0.01 * front.unit}), corner)},
                          front.scheme.shade});
    front.canvas.add(Fill{{box_path(board.grown(0.012 * front.unit), corner)}, white});
    front.canvas.add(Fill{{box_path(board, 0.85 * corner)}, front.scheme.ground});
    const Size smaller{0.31 * width, 0.25 * height};
    artist.paint_character(1, artist.stand(1, front.at(0.16, 0.885), smaller));
    artist.paint_character(2, artist.stand(2, front.at(0.84, 0.885), smaller));
    artist.paint_character(0, artist.stand(0, front.at(0.5, 0.91), {0.48 * width, 0.42 * height}));
    const double row = board.bottom + 0.125 * front.unit;
    write_playful_words(
        front, board.grown(-0.04 * front.unit),
        std::array{Point{front.safe.right, row}, Point{front.safe.left, row}, front.safe.bottom_right()});
}

void draw_pages(const Front& front, const std::vector<const Page*>& samples) {
    constexpr double tilt = 0.028;
    Illustrator artist(front);
    paint_patterned_ground(front);
    const double height = front.panels.front.height();
    const double width = front.panels.front.width();
    const Size page = samples.front()->size;
    const double scale = scale_to_fit(page, {0.47 * width, 0.47 * height});
    // The first page lies on top, in the middle.
    for (std::size_t index = samples.size(); index-- > 0;) {
        const double place = std::array{0.0, -1.0, 1.0}.at(index);
        const Point centre = front.at(0.52 + 0.2 * place, 0.63 + 0.025 * std::abs(place));
        draw_tilted(front.canvas, centre, tilt * place + 0.004, [&] {
            draw_sample(front.canvas, *samples[index],
                        Box::around(centre, {scale * page.width, scale * page.height}), front.scheme.shade);
        });
    }
    artist.paint_character(0, artist.stand(0, front.at(0.2, 0.925), {0.48 * width, 0.37 * height}));
    const Point corner = front.safe.bottom_right();
    write_playful_words(front, front.band(0, 0.35),
                        std::array{corner, corner - Point{0, 0.32 * front.unit},
                                   Point{front.safe.left, front.at(0, 0.44).y}});
}

void paint_faint_maze(Canvas& canvas, const Box& box, const CoverScheme& scheme, double unit) {
    const double cell = (scheme.is_playful ? 0.085 : 0.045) * unit;
    const bool is_pale = scheme.ground.lightness() > 0.75;
    paint_pattern(canvas, box, cell, 0.24 * cell,
                  mixed(scheme.ground, is_pale ? scheme.shade : white, scheme.is_playful ? 0.14 : 0.05));
}

}  // namespace mazepress
