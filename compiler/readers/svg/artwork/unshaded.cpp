#include "compiler/readers/svg/artwork/pixels.hpp"
#include "compiler/readers/svg/artwork/rendering.hpp"
#include "core/geometry/regions.hpp"

namespace mazepress::artwork {
namespace {

/// What is less opaque than this does not hide what is under it.
constexpr double least_that_hides = 0.5;

class Unshader {
public:
    struct Parts {
        Drawing faint;
        Drawing solid;
    };

    void add(const Nodes& nodes, double opacity, Parts& out) {
        for (const Node& node : nodes)
            std::visit([&](const auto& kind) { add_one(kind, opacity, out); }, node);
    }

private:
    /// Works out whether a colour in a mask's content shows or hides what is masked.
    struct Sight {
        SoftMask::Kind kind;
        double opacity = 1;
        std::vector<const Filter*> filters{};  ///< The innermost comes first.

        /// The colour's lightness, as the mask reads it, and its opacity.
        std::pair<double, double> of(Pixel pixel) const {
            for (const Filter* filter : filters) pixel = filter->applied_to(pixel);
            const Colour colour{pixel.red / 255.0, pixel.green / 255.0, pixel.blue / 255.0};
            return {kind == SoftMask::Kind::alpha ? 1 : colour.lightness(), opacity * pixel.alpha / 255};
        }

        /// White where it lets things show, and black where it hides them. A mask that only dims them or
        /// fades them out is shading, so it lets them show.
        std::optional<Colour> colour_for(const Paint& paint) const {
            constexpr double least_that_shows = 0.1;
            std::vector<Tint> tints{paint.flat};
            if (paint.gradient) {
                for (const Gradient::Stop& stop : paint.gradient->stops) tints.push_back(stop.tint);
            }
            for (const Tint& tint : tints) {
                const auto [lightness, cover] = of(pixel_of(tint));
                if (lightness * cover > least_that_shows) return white;
            }
            return of(pixel_of(paint.flat)).second >= least_that_hides ? std::optional(black) : std::nullopt;
        }
    };

    /// A shape has the colour that it would have on white paper.
    void add_one(const auto& shape, double opacity, Parts& out) {
        const Tint& tint = shape.paint.flat;
        opacity *= tint.opacity;
        if (opacity == 0) return;
        const Colour colour =
            opacity > Paint::as_good_as_opaque ? tint.colour : mixed(white, tint.colour, opacity);
        (opacity >= least_that_hides ? out.solid : out.faint).items.push_back(item_of(shape, colour));
    }

    /// A bitmap is traced, with the ink that it would have in a file of its own.
    void add_one(const PlacedImage& bitmap, double opacity, Parts& out) {
        const Image image = to_trace(*bitmap.image);
        Drawing& drawing = opacity >= least_that_hides ? out.solid : out.faint;
        add_fill(traced(mask_where(image, is_mostly_opaque), bitmap.place), white, drawing);
        add_fill(traced(ink_of(image), bitmap.place), black, drawing);
    }

    void add_one(const LayerPointer& layer, double opacity, Parts& out) {
        Parts inside;
        add(layer->nodes, opacity * layer->opacity, inside);
        const std::vector<Area> clips = clips_of(*layer);
        add_clipped(clips, std::move(inside.faint), out.faint);
        add_clipped(clips, std::move(inside.solid), out.solid);
    }

    std::vector<Area> clips_of(const Layer& layer) {
        std::vector<Area> clips = layer.clips;
        for (const SoftMask& mask : layer.masks) clips.push_back(shown_by(mask, layer.bounds));
        return clips;
    }

    Area shown_by(const SoftMask& mask, const std::optional<Box>& bounds) {
        constexpr double smallest_side = 1e-3;
        if (!bounds || std::min(bounds->width(), bounds->height()) < smallest_side)
            return {std::make_shared<const Path>()};
        Drawing drawing;
        add_to_mask(mask.content, {mask.kind}, drawing);
        const std::optional<Image> image = pixels_of(drawing, *bounds);
        if (!image) throw TooIntricate();
        const double pixel = std::max(bounds->width(), bounds->height()) / outline_pixels;
        return traced(mask_where(*image, [](Pixel shade) { return shade.red > 0; }),
                      {{pixel * image->width, 0}, {0, pixel * image->height}, bounds->top_left()});
    }

    void add_to_mask(const Nodes& nodes, const Sight& sight, Drawing& out) {
        for (const Node& node : nodes)
            std::visit([&](const auto& kind) { add_one_to_mask(kind, sight, out); }, node);
    }

    void add_one_to_mask(const auto& shape, const Sight& sight, Drawing& out) {
        if (const std::optional<Colour> colour = sight.colour_for(shape.paint))
            out.items.push_back(item_of(shape, *colour));
    }

    void add_one_to_mask(const PlacedImage& bitmap, const Sight& sight, Drawing& out) {
        // A filter is slow to run, so it is tried on only a few shades of grey and of opacity.
        constexpr int shades = 16;
        constexpr int step = 255 / (shades - 1);
        std::vector<bool> shows;
        for (int shade = 0; shade < shades * shades; ++shade) {
            const auto grey = static_cast<std::uint8_t>(shade % shades * step);
            const auto [lightness, cover] =
                sight.of({grey, grey, grey, static_cast<std::uint8_t>(shade / shades * step)});
            shows.push_back(lightness * cover >= least_that_hides * sight.opacity);
        }
        const Image image = to_trace(*bitmap.image);
        const Mask shown = mask_where(image, [&](Pixel pixel) {
            const int shade =
                pixel.alpha / shades * shades + (pixel.red + pixel.green + pixel.blue) / 3 / shades;
            return shows[static_cast<std::size_t>(shade)];
        });
        add_fill(traced(mask_where(image, is_mostly_opaque), bitmap.place), black, out);
        add_fill(traced(shown, bitmap.place), white, out);
    }

    void add_one_to_mask(const LayerPointer& layer, Sight sight, Drawing& out) {
        sight.opacity *= layer->opacity;
        Drawing inside;
        if (const std::optional<Filter>& filter = layer->filter) {
            sight.filters.insert(sight.filters.begin(), &*filter);
            const Filling ground{{std::make_shared<const Path>(path_round(filter->region))}, {{black, 0}}};
            add_one_to_mask(ground, sight, inside);
        }
        add_to_mask(layer->nodes, sight, inside);
        add_clipped(clips_of(*layer), std::move(inside), out);
    }

    Image to_trace(const Bitmap& bitmap) {
        const Image image = pixels_in(bitmap);
        charge(image.pixels.size());
        return bitmap.longer_side() > outline_pixels ? shrunk(image, outline_pixels) : image;
    }

    /// The mask's ink as an area. The mask fills the unit square, which `place` maps to the artwork.
    Area traced(const Mask& mask, const Transform& place) {
        constexpr std::size_t work_of_a_corner = 100;
        const Path edges = edges_of(mask);
        charge(mask.ink.size() + work_of_a_corner * edges.steps());
        return {std::make_shared<const Path>(
            edges.transformed(place * Transform{{1.0 / mask.width, 0}, {0, 1.0 / mask.height}}))};
    }

    static void add_fill(Area area, const Colour& colour, Drawing& out) {
        if (area.path->steps() > 0) out.items.emplace_back(Fill{std::move(area), colour});
    }

    void charge(std::size_t pixels) {
        constexpr std::size_t most_pixels = 300'000'000;
        work_ += pixels;
        if (work_ > most_pixels) throw TooIntricate();
    }

    std::size_t work_ = 0;
};

}  // namespace

Unshaded unshaded(const Nodes& nodes) {
    Unshader::Parts parts;
    Unshader().add(nodes, 1, parts);
    const std::optional<Box> bounds =
        holding_both(visible_bounds_of(parts.faint), mazepress::bounds_of(parts.solid));
    std::ranges::move(parts.solid.items, std::back_inserter(parts.faint.items));
    return {std::move(parts.faint), bounds};
}

}  // namespace mazepress::artwork
