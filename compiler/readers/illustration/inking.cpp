#include "compiler/readers/illustration/inking.hpp"

#include <algorithm>

#include "compiler/readers/svg/svg_reader.hpp"

namespace mazepress {
namespace {

constexpr double lightest_ink = 0.2;
constexpr double thinnest_limb = 0.025 * svg_side;
constexpr double largest_black_shape = 0.27 * svg_side;

std::shared_ptr<const Path> closed(const Path& open) {
    auto path = std::make_shared<Path>();
    Point start;
    open.for_each([&](Path::Verb verb, std::span<const Point> points) {
        if (verb == Path::Verb::curve) return path->curve_to(points[0], points[1], points[2]);
        if (verb == Path::Verb::line) return path->line_to(points[0]);
        if (path->steps() > 0) path->line_to(start);
        path->move_to(start = points[0]);
    });
    path->line_to(start);
    return path;
}

class Inker {
public:
    Inker(const Nibs& nibs, Inking inking) : nibs_(nibs), is_in_colour_(inking == Inking::colour) {}

    void add(const Drawing& flat) {
        for (const Item& item : flat.items) {
            if (const auto* fill = std::get_if<Fill>(&item)) add_shape(*fill);
            if (const auto* stroke = std::get_if<Stroke>(&item)) add_stroke(*stroke);
            if (const auto* group = std::get_if<Group>(&item)) add_group(*group);
            if (const auto* clip = std::get_if<Clip>(&item)) add(*clip->drawing);
        }
    }

    Drawing finish() && {
        edges_.items.insert(edges_.items.end(), shapes_.items.begin(), shapes_.items.end());
        return std::move(edges_);
    }

private:
    Colour line_round(const Colour& colour) const {
        return is_in_colour_ ? mixed(colour, sepia, 0.5) : black;
    }

    /// Half of this stroke is covered by its shape, whose own line then lies on the other half.
    void add_edge(const std::shared_ptr<const Path>& path, const Placement& placement, double width) {
        edges_.items.emplace_back(
            Stroke{path, placement, width + 2 * nibs_.edge - nibs_.line, is_in_colour_ ? sepia : black});
    }

    void add_shape(const Fill& fill) {
        const Area& area = fill.area;
        const std::shared_ptr<const Path> outline = closed(*area.path);
        add_edge(outline, area.placement, 0);
        const Box box = area.placement(outline->bounds());
        const bool is_ink = fill.colour.lightness() < lightest_ink &&
                            std::max(box.width(), box.height()) < largest_black_shape;
        shapes_.items.emplace_back(
            Fill{area, is_in_colour_ ? fill.colour : std::array{white, black}[is_ink ? 1 : 0]});
        if (nibs_.line > 0 && !is_ink)
            shapes_.items.emplace_back(Stroke{outline, area.placement, nibs_.line, line_round(fill.colour)});
    }

    void add_stroke(const Stroke& stroke) {
        const auto draw = [&](double width, const Colour& colour) {
            shapes_.items.emplace_back(Stroke{stroke.path, stroke.placement, width, colour});
        };
        const double finest = nibs_.line > 0 ? nibs_.line : nibs_.edge;
        const bool is_ink = stroke.colour.lightness() < lightest_ink;
        if (stroke.width < std::max(thinnest_limb, 2 * finest)) {
            if (is_in_colour_ && !is_ink) add_edge(stroke.path, stroke.placement, 0);
            return draw(is_in_colour_ || is_ink ? std::max(stroke.width, finest) : finest,
                        is_in_colour_ ? stroke.colour : black);
        }
        add_edge(stroke.path, stroke.placement, stroke.width);
        if (nibs_.line > 0) draw(stroke.width + nibs_.line, line_round(stroke.colour));
        if (is_in_colour_ || !is_ink) draw(stroke.width - nibs_.line, is_in_colour_ ? stroke.colour : white);
    }

    void add_group(const Group& group) {
        const double scale = group.transform.scale();
        Inker inner({nibs_.line / scale, nibs_.edge / scale},
                    is_in_colour_ ? Inking::colour : Inking::black_only);
        inner.add(*group.drawing);
        edges_.items.emplace_back(Group{std::make_shared<const Drawing>(inner.edges_), group.transform});
        shapes_.items.emplace_back(Group{std::make_shared<const Drawing>(inner.shapes_), group.transform});
    }

    Nibs nibs_;
    bool is_in_colour_;
    Drawing edges_;
    Drawing shapes_;
};

/// Each piece runs clockwise, so that none cancels another where they overlap.
void add_clockwise(Path& path, Polyline points) {
    if (area_of(points) < 0) std::ranges::reverse(points);
    add_polyline(path, points);
}

void add_shadow(Path& shadow, const Drawing& flat, const Transform& frame) {
    const auto pieces_of = [&](const Path& path, const Placement& placement) {
        return flatten(path.transformed(
            frame * Transform{{placement.scale, 0}, {0, placement.scale}, placement.origin}));
    };
    for (const Item& item : flat.items) {
        if (const auto* fill = std::get_if<Fill>(&item)) {
            for (Polyline& piece : pieces_of(*fill->area.path, fill->area.placement))
                add_clockwise(shadow, std::move(piece));
        }
        if (const auto* group = std::get_if<Group>(&item))
            add_shadow(shadow, *group->drawing, frame * group->transform);
        const auto* stroke = std::get_if<Stroke>(&item);
        if (!stroke || stroke->width < thinnest_limb) continue;
        for (const Polyline& piece : pieces_of(*stroke->path, stroke->placement)) {
            for (std::size_t at = 1; at < piece.size(); ++at) {
                if (piece[at] == piece[at - 1]) continue;
                const Point on = unit(piece[at] - piece[at - 1]) * (stroke->width / 2);
                const Point aside{-on.y, on.x};
                add_clockwise(shadow, {piece[at - 1] - on, piece[at - 1] + aside, piece[at] + aside,
                                       piece[at] + on, piece[at] - aside, piece[at - 1] - aside});
            }
        }
    }
}

std::shared_ptr<const Drawing> whitened(const Drawing& drawing, double growth) {
    Drawing halo;
    for (const Item& item : drawing.items) {
        if (const auto* stroke = std::get_if<Stroke>(&item))
            halo.items.emplace_back(
                Stroke{stroke->path, stroke->placement, stroke->width + 2 * growth, white});
        if (const auto* group = std::get_if<Group>(&item))
            halo.items.emplace_back(
                Group{whitened(*group->drawing, growth / group->transform.scale()), group->transform});
    }
    return std::make_shared<const Drawing>(std::move(halo));
}

}  // namespace

Illustration halo_of(const Illustration& picture, double width) {
    Illustration halo = picture;
    halo.drawing = whitened(*picture.drawing, width);
    return halo;
}

Drawing inked(const Drawing& flat, const Nibs& nibs, Inking inking) {
    Inker inker(nibs, inking);
    inker.add(flat);
    return std::move(inker).finish();
}

Path shadow_of(const Drawing& flat) {
    Path shadow;
    add_shadow(shadow, flat, {});
    return shadow;
}

}  // namespace mazepress
