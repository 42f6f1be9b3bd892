#include "compiler/readers/svg/artwork/pixels.hpp"

#include "compiler/graphics/document/painter.hpp"

namespace mazepress {
namespace {

constexpr double most_work = 4e8;  ///< In pixels painted.
constexpr double work_of_a_crossing = 60;
constexpr double least_pen_radius = 1.5;  ///< In pixels.

/// pen_tip() and pen_run() both run clockwise, so that they add up under the non-zero rule.
Polyline pen_tip(Point at, double radius) {
    constexpr int corners = 16;
    Polyline tip;
    for (int corner = 0; corner < corners; ++corner)
        tip.push_back(at + direction(1.0 * corner / corners) * radius);
    return tip;
}

Polyline pen_run(Point from, Point to, double radius) {
    const Point aside = unit({to.y - from.y, from.x - to.x}) * radius;
    return {from + aside, to + aside, to - aside, from - aside};
}

class PixelPainter : public Surveyor {
public:
    PixelPainter(const Box& bounds, int longer_side) {
        const double scale = longer_side / std::max(bounds.width(), bounds.height());
        pixels_ = {bounds.top_left(), scale, static_cast<int>(bounds.width() * scale) + 1,
                   static_cast<int>(bounds.height() * scale) + 1};
        shown_.push_back(std::make_shared<Mask>(Mask::blank(pixels_.width, pixels_.height)));
        std::ranges::fill(shown_.back()->ink, 1);
        image_ = {pixels_.width, pixels_.height, std::vector<Pixel>(shown_.back()->ink.size())};
    }

    std::optional<Image> finish() && {
        return work_ > most_work ? std::nullopt : std::optional(std::move(image_));
    }

    /// Every pen is round here, and no finer than a line that survives as an outline.
    void stroke(const Stroke& stroke) override {
        const double radius = std::max(stroke.width / 2, least_pen_radius / pixels_.scale / frame().scale());
        for (const Polyline& line : flatten(*stroke.path)) {
            for (std::size_t at = 0; at < line.size() && work_ <= most_work; ++at) {
                const Point to = stroke.placement(line[at]);
                const Point from = stroke.placement(line[std::max<std::size_t>(at, 1) - 1]);
                paint_polygons({pen_tip(to, radius), from == to ? Polyline() : pen_run(from, to, radius)},
                               Winding::non_zero, stroke.colour);
            }
        }
    }

    void fill(const Fill& fill) override {
        paint_polygons(polygons_of(fill.area), fill.area.winding, fill.colour);
    }

    void begin_clip(const Area& area) override {
        Surveyor::begin_clip(area);
        const std::shared_ptr<Mask> outer = shown_.back();
        work_ += static_cast<double>(outer->ink.size());
        if (work_ > most_work) return shown_.push_back(outer);
        Mask& inner =
            *shown_.emplace_back(std::make_shared<Mask>(Mask::blank(pixels_.width, pixels_.height)));
        for_each_pixel(polygons_of(area), area.winding,
                       [&](std::size_t at) { inner.ink[at] = outer->ink[at]; });
    }

    bool begin_group(const Group& group) override {
        shown_.push_back(shown_.back());
        return Surveyor::begin_group(group);
    }

    void end() override {
        shown_.pop_back();
        Surveyor::end();
    }

private:
    static std::vector<Polyline> polygons_of(const Area& area) {
        Path placed;
        placed.append(*area.path, area.placement);
        return flatten(placed);
    }

    void paint_polygons(std::vector<Polyline> polygons, Winding winding, const Colour& colour) {
        const auto level = [](double part) { return static_cast<std::uint8_t>(std::lround(255 * part)); };
        const Pixel pixel{level(colour.red), level(colour.green), level(colour.blue), 255};
        const Mask& shown = *shown_.back();
        for_each_pixel(std::move(polygons), winding, [&](std::size_t at) {
            if (shown.ink[at] != 0) image_.pixels[at] = pixel;
        });
    }

    template <class Visit>
    void for_each_pixel(std::vector<Polyline> polygons, Winding winding, Visit visit) {
        for (Polyline& polygon : polygons) {
            for (std::size_t at = 0; at < polygon.size(); ++at) {
                polygon[at] = frame()(polygon[at]);
                if (at > 0)
                    work_ += work_of_a_crossing *
                             std::min<double>(pixels_.height,
                                              std::abs(polygon[at].y - polygon[at - 1].y) * pixels_.scale);
            }
        }
        if (work_ > most_work) return;
        scan(polygons, winding, pixels_, [&](int y, int first, int end) {
            work_ += end - first;
            for (int x = first; x < end; ++x) visit(shown_.front()->index(x, y));
        });
    }

    PixelFrame pixels_{};
    Image image_;
    std::vector<std::shared_ptr<Mask>> shown_;  ///< What the clips leave, for each level of nesting.
    double work_ = 0;
};

}  // namespace

std::optional<Image> pixels_of(const Drawing& drawing, const Box& bounds, int longer_side) {
    PixelPainter painter(bounds, longer_side);
    paint(drawing, painter);
    return std::move(painter).finish();
}

Mask ink_of(const Image& image) {
    const auto is_ink = [&](Pixel pixel) {
        return is_mostly_opaque(pixel) && std::min({pixel.red, pixel.green, pixel.blue}) < palest_ink;
    };
    const auto opaque = std::ranges::count_if(image.pixels, is_mostly_opaque);
    // The ground is clear if over a twentieth is, and a figure is mostly white if under a third is ink.
    const bool on_clear_ground = 20 * opaque < 19 * std::ssize(image.pixels);
    const bool counts_whole = on_clear_ground && 3 * std::ranges::count_if(image.pixels, is_ink) < opaque;
    return counts_whole ? mask_where(image, is_mostly_opaque) : mask_where(image, is_ink);
}

}  // namespace mazepress
