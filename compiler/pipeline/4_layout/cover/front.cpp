#include "compiler/pipeline/4_layout/canvas/lettering.hpp"
#include "compiler/pipeline/4_layout/cover/faces.hpp"
#include "compiler/pipeline/4_layout/figure/marks.hpp"
#include "compiler/pipeline/4_layout/figure/passages.hpp"

namespace mazepress {
namespace {

constexpr Colour crayon_red{0.9, 0.16, 0.14};
// These are shares of the front's unit.
constexpr double playful_margin = 0.05;
constexpr double sober_margin = 0.09;
constexpr double playful_title_type = 0.3;
constexpr double sober_title_type = 0.22;
constexpr double playful_subtitle_type = 0.052;
constexpr double sober_subtitle_type = 0.047;
constexpr double author_type = 0.05;
constexpr double ribbon_ends = 0.04;
constexpr double ribbon_edges = 0.016;
constexpr double card_border = 0.036;
constexpr double card_shadow = 0.008;
constexpr double boldest_cover_wall = 0.012;
constexpr double boldest_pencil = 0.022;
constexpr double cast_side = 0.2;
constexpr double cast_margin = 0.027;
constexpr double scenery_side = 0.11;

/// The first two fifths of a route show what to do, and leave the rest to the reader.
std::shared_ptr<const Path> start_of_route(const Path& route) {
    auto part = std::make_shared<Path>();
    route.for_each([&](Path::Verb verb, std::span<const Point> points) {
        if (part->steps() > std::max<std::size_t>(2, route.steps() * 2 / 5)) return;
        if (verb == Path::Verb::move) part->move_to(points[0]);
        if (verb == Path::Verb::line) part->line_to(points[0]);
        if (verb == Path::Verb::curve) part->curve_to(points[0], points[1], points[2]);
    });
    return part;
}

class Front {
public:
    Front(Canvas& canvas, const CoverPanels& panels, const CoverScheme& scheme)
        : canvas_(canvas),
          pack_(canvas.pack()),
          panels_(panels),
          scheme_(scheme),
          box_(panels.front),
          unit_(panels.unit()),
          safe_(box_.grown(
              -std::max(panels.margin + 1, (scheme.is_playful ? playful_margin : sober_margin) * unit_))) {}

    void draw_playful() {
        constexpr double card_share_of_width = 0.61;
        constexpr double card_tilt = -0.008;
        const Box stage = band(pack_.subtitle->empty() ? 0.335 : 0.385, 0.885);
        if (!scheme_.has_backdrop)
            canvas_.clipped(panels_.whole_front(), [&] { draw_landscape(stage.centre()); });
        const Box card = draw_card(
            Box::around(stage.centre(), {card_share_of_width * box_.width(), stage.height()}), card_tilt);
        draw_cast(card);
        letter_to_fill(canvas_, pack_.title, band(0, pack_.subtitle->empty() ? 0.29 : 0.265),
                       playful_title_type * unit_, {scheme_.accent, scheme_.shade});
        draw_ribbon(band(0.29, 0.34));
        letter_to_fill(canvas_, pack_.author, band(0.945, 1).inset(0.12 * safe_.width(), 0),
                       author_type * unit_, {white, scheme_.shade});
    }

    void draw_sober() {
        const std::optional<Colour> outline =
            scheme_.has_backdrop ? std::optional(scheme_.shade) : std::nullopt;
        const Colour ink = scheme_.has_backdrop ? white : scheme_.ink;
        const Box stage = band(0.37, 0.915);
        if (is_bare(scheme_.maze->plate) && !scheme_.has_backdrop) {
            draw_maze(stage.inset(-0.03 * unit_, 0), scheme_.ink, scheme_.trail);
        } else {
            draw_card(stage, 0);
        }
        letter_to_fill(canvas_, pack_.title, band(0.01, pack_.subtitle->empty() ? 0.32 : 0.265),
                       sober_title_type * unit_, {ink, outline});
        letter_to_fill(canvas_, pack_.subtitle, band(0.29, 0.345), sober_subtitle_type * unit_,
                       {scheme_.accent, outline, Weight::regular});
        letter_to_fill(canvas_, pack_.author, band(0.95, 1), author_type * unit_,
                       {ink, outline, Weight::regular});
    }

private:
    /// The row between two shares of the safe height, from the top.
    Box band(double from, double to) const {
        return {safe_.left, safe_.top + from * safe_.height(), safe_.right, safe_.top + to * safe_.height()};
    }

    void draw_landscape(Point sun) {
        constexpr int rays = 14;
        const double far = box_.width() + box_.height();
        auto light = std::make_shared<Path>();
        for (int ray = 0; ray < rays; ++ray)
            add_polyline(*light, {sun, sun + direction((ray - 0.25) / rays) * far,
                                  sun + direction((ray + 0.25) / rays) * far});
        canvas_.add(Fill{{std::move(light)}, mixed(scheme_.ground, white, 0.16)});
        const double radius = 1.6 * box_.width();
        canvas_.disc({box_.centre().x, band(0.86, 1).top + radius}, 2 * radius, scheme_.hill);
    }

    void draw_ribbon(const Box& row) {
        if (pack_.subtitle->empty()) return;
        Box ink;
        const auto words = canvas_.apart([&] {
            ink = letter_to_fill(canvas_, pack_.subtitle, row.inset(ribbon_ends * unit_, 0),
                                 playful_subtitle_type * unit_, {.colour = white, .weight = Weight::regular});
        });
        const Box ribbon = ink.inset(-ribbon_ends * unit_, -ribbon_edges * unit_);
        canvas_.add(
            Fill{{box_path(ribbon, std::min(ribbon.height() / 2, ribbon_ends * unit_))}, scheme_.shade});
        for (const Item& item : words->items) canvas_.add(item);
    }

    Placement placement_in(const Box& room) const {
        const Artwork& art = scheme_.maze->plate.artwork;
        const double cell = scale_to_fit(inked_size(art), room.size());
        return {room.centre() - art.bounds.centre() * cell, cell};
    }

    void draw_maze(const Box& room, const Colour& walls, const Colour& route) {
        Mount mount = mount_of(*scheme_.maze);
        mount.colours = {.wall = walls};
        const Artwork& art = mount.plate.artwork;
        const Placement placement = placement_in(room);
        const double corridor = art.corridor * placement.scale;
        const double wall_to_corridor = art.curve ? 0.12 : 0.17;
        constexpr double pencil_to_corridor = 0.36;
        const double wall =
            std::clamp(wall_to_corridor * corridor, thinnest_line, boldest_cover_wall * unit_);
        draw_passages(canvas_, mount, View::puzzle, placement, wall);
        const double pencil =
            std::clamp(pencil_to_corridor * corridor, thinnest_line, boldest_pencil * unit_);
        if (is_bare(mount.plate) || art.roads)
            canvas_.stroke(start_of_route(*art.route), placement, pencil, route);
        draw_marks(canvas_, mount, View::puzzle, placement, wall);
        const double marker = pencil / placement.scale;
        draw_tokens(canvas_, mount, View::puzzle, placement, wall,
                    std::array{Keepout{art.start.marker, marker}, Keepout{art.finish.marker, marker}});
        if (!mount.plate.has_markers) return;
        if (art.starts.empty()) canvas_.disc(placement(art.start.marker), 1.6 * pencil, route);
        canvas_.square(placement(art.finish.marker), 1.4 * pencil, route);
    }

    /// Returns the card's box.
    Box draw_card(const Box& room, double turns) {
        const double border = card_border * unit_;
        const Box inner = room.grown(-border);
        const Size size = inked_size(scheme_.maze->plate.artwork);
        const double cell = placement_in(inner).scale;
        const Box card = Box::around(room.centre(), {size.width * cell, size.height * cell}).grown(border);
        const auto lay = [&](double grown, const Colour& colour) {
            if (scheme_.maze->plate.is_round)
                return canvas_.disc(card.centre(), card.width() + 2 * grown, colour);
            canvas_.add(Fill{{box_path(card.grown(grown), border + grown)}, colour});
        };
        draw_tilted(canvas_, card.centre(), turns, [&] {
            lay(card_shadow * unit_, scheme_.shade);
            lay(0, white);
            draw_maze(inner, scheme_.shade, crayon_red);
        });
        return card;
    }

    /// Stands the cast at the card's corners. The hero and the goal take those nearest to their gaps.
    void draw_cast(const Box& card) {
        // These are shares of a picture's side.
        constexpr double past_the_card = 0.36;
        constexpr double below_the_top = 0.42;
        constexpr double above_the_foot = 0.12;
        const Artwork& art = scheme_.maze->plate.artwork;
        const double side = cast_side * unit_;
        const double out = std::min(card.width() / 2 + past_the_card * side,
                                    box_.width() / 2 - side / 2 - cast_margin * unit_);
        Polyline corners{{-1, -1}, {1, 1}, {-1, 1}, {1, -1}};
        for (std::size_t index = 0; index < scheme_.cast.size() && !corners.empty(); ++index) {
            const Point gap = (index == 0 ? art.start : art.finish).marker - art.bounds.centre();
            const auto nearness = [&](Point corner) { return dot(corner, gap); };
            const auto corner = index < 2 ? std::ranges::max_element(corners, {}, nearness) : corners.begin();
            const double down = card.height() / 2 - (corner->y < 0 ? below_the_top : above_the_foot) * side;
            draw_cast_member(canvas_, scheme_.cast[index],
                             card.centre() + Point{corner->x * out, corner->y * down}, side,
                             corner->x < 0 ? Facing::right : Facing::left);
            corners.erase(corner);
        }
        draw_scenery_beside(card, side);
    }

    /// One picture stands on each side of a card that is tall enough for them, between those of the cast.
    void draw_scenery_beside(const Box& card, double side_of_cast) {
        constexpr double least_height_in_sides = 2.2;
        constexpr double share_of_flank = 0.55;
        constexpr double drop_in_sides = 0.15;
        if (card.height() <= least_height_in_sides * side_of_cast) return;
        const double flank = (box_.width() - card.width()) / 2;
        const double side = std::min(share_of_flank * flank, scenery_side * unit_);
        for (std::size_t index = 0; index < std::min<std::size_t>(2, scheme_.scenery.size()); ++index) {
            const Point offset{(index == 0 ? -1 : 1) * (card.width() + flank) / 2,
                               drop_in_sides * side_of_cast};
            draw_cast_member(canvas_, scheme_.scenery[index], card.centre() + offset, side, Facing::neither);
        }
    }

    Canvas& canvas_;
    const Pack& pack_;
    const CoverPanels& panels_;
    const CoverScheme& scheme_;
    Box box_;
    double unit_;
    Box safe_;
};

}  // namespace

void draw_tilted(Canvas& canvas, Point centre, double turns, const std::function<void()>& draw) {
    const Point down = direction(turns) * -1;
    canvas.add(Group{canvas.apart(draw),
                     Transform{{down.y, -down.x}, down, centre} * Transform::moving(centre * -1)});
}

void draw_cast_member(Canvas& canvas, const PictureName& name, Point centre, double side, Facing facing) {
    canvas.illustrate(canvas.picture_of(name, 0, side), Box::around(centre, {side, side}), facing);
}

void draw_front(Canvas& canvas, const CoverPanels& panels, const CoverScheme& scheme) {
    Front front(canvas, panels, scheme);
    if (scheme.is_playful) {
        front.draw_playful();
    } else {
        front.draw_sober();
    }
}

}  // namespace mazepress
