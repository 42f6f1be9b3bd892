#include <map>
#include <utility>

#include "compiler/readers/svg/artwork/rendering.hpp"
#include "core/geometry/regions.hpp"

namespace mazepress::artwork {
namespace {

// Work is counted in pixels that pass through one step of a filter.
constexpr double work_of_a_flat_pixel = 0.03;
constexpr double work_of_a_shaded_pixel = 0.6;
constexpr double work_of_an_edge_in_a_row = 0.01;
constexpr double comfortable_work = 3e8;
constexpr double greatest_work = 2e9;
constexpr double most_pixels_held = 8e7;
constexpr double most_pixels_in_the_result = 2e7;
constexpr double most_edges = 3e7;       ///< A clip's edges count again for each shape that it holds.
constexpr double longest_film = 30'000;  ///< In pixels. Cairo's own limit is little more.

Transform scaling(double across, double down) {
    return {{across, 0}, {0, down}};
}

void apply_mask(Film& film, const Film& mask, SoftMask::Kind kind) {
    for (std::size_t index = 0; index < film.size(); ++index) {
        const Pixel by = mask.at(index);
        // The weights of luminance are those of sRGB, in ten-thousandths.
        const int share = kind == SoftMask::Kind::alpha
                              ? by.alpha
                              : (2126 * by.red + 7152 * by.green + 722 * by.blue + 5000) / 10000;
        const Pixel pixel = film.at(index);
        film.set(index, {dimmed(pixel.red, share), dimmed(pixel.green, share), dimmed(pixel.blue, share),
                         dimmed(pixel.alpha, share)});
    }
}

class Compositor {
public:
    /// It throws TooIntricate once it has done `most_work`.
    explicit Compositor(double most_work) : most_work_(most_work) {}

    Film film_of(const Nodes& nodes, const PixelBox& box, const Transform& to_pixels) {
        charge(box.area() * work_of_a_flat_pixel);
        const double held_before = hold(box.area());
        Film film(box);
        Easel easel(film, to_pixels);
        draw(nodes, {easel, box.edges(), to_pixels});
        easel.finish();
        held_ = held_before;
        return film;
    }

    double work() const { return work_; }
    double most_held() const { return most_held_; }

private:
    struct Target {
        Easel& easel;
        Box window;  ///< In pixels.
        Transform to_pixels;
        std::size_t clip_edges = 0;
    };

    void charge(double work) {
        work_ += work;
        if (work_ > most_work_) throw TooIntricate();
    }

    /// Counts more pixels as held in memory, and returns how many were held before.
    double hold(double pixels) {
        most_held_ = std::max(most_held_, held_ + pixels);
        if (most_held_ > 2 * most_pixels_held) throw TooIntricate();
        return std::exchange(held_, held_ + pixels);
    }

    void draw(const Nodes& nodes, const Target& target) {
        for (const Node& node : nodes) {
            const std::optional<Box> bounds = bounds_of(node);
            const std::optional<Box> seen =
                bounds ? overlap_of(target.to_pixels(*bounds), target.window) : bounds;
            if (seen) std::visit([&](const auto& kind) { draw(kind, *seen, target); }, node);
        }
    }

    void charge_for_shape(std::size_t own_edges, double work_of_a_pixel, const Box& seen,
                          const Target& target) {
        const auto edges = static_cast<double>(own_edges + target.clip_edges);
        edges_ += edges;
        if (edges_ > most_edges) throw TooIntricate();
        charge(seen.height() * (seen.width() * work_of_a_pixel + edges * work_of_an_edge_in_a_row));
    }

    /// Calls `use(brush)`, which paints `path`.
    template <class Use>
    void with_brush(const Paint& paint, const Path& path, const Box& seen, const Target& target, Use use) {
        const bool is_flat = !paint.gradient && !paint.pattern;
        charge_for_shape(path.steps(), is_flat ? work_of_a_flat_pixel : work_of_a_shaded_pixel, seen, target);
        if (is_flat) return use(paint.flat);
        if (paint.gradient) return use(*paint.gradient);
        const Transform& tile = paint.pattern->tile;
        const Transform in_pixels = target.to_pixels * tile;
        const double most =
            std::min(longest_film, 2 * std::max(target.window.width(), target.window.height()));
        const Size side{std::ceil(std::clamp(length(in_pixels.across), 1.0, most)),
                        std::ceil(std::clamp(length(in_pixels.down), 1.0, most))};
        const Transform from_film = tile * scaling(1 / side.width, 1 / side.height);
        Film film = film_of({paint.pattern->content}, PixelBox::holding({0, 0, side.width, side.height}),
                            inverse_of(from_film));
        use(Texture{&film, from_film, Beyond::repeat});
    }

    void draw(const Filling& filling, const Box& seen, const Target& target) {
        with_brush(filling.paint, *filling.area.path, seen, target,
                   [&](const Pigment& brush) { target.easel.fill(filling.area, brush); });
    }

    void draw(const Stroking& stroking, const Box& seen, const Target& target) {
        with_brush(stroking.paint, *stroking.stroke.path, seen, target,
                   [&](const Pigment& brush) { target.easel.stroke(stroking.stroke, stroking.pen, brush); });
    }

    void draw(const PlacedImage& bitmap, const Box& seen, const Target& target) {
        charge_for_shape(0, work_of_a_shaded_pixel, seen, target);
        Film& film = film_for(*bitmap.image, target.to_pixels * bitmap.place);
        target.easel.fill(
            {std::make_shared<const Path>(path_round({0, 0, 1, 1}).transformed(bitmap.place))},
            Texture{&film, bitmap.place * scaling(1.0 / film.box().width, 1.0 / film.box().height),
                    Beyond::pad});
    }

    /// The image, halved as often as leaves it enough pixels. Cairo is slow to shrink a large one.
    Film& film_for(const Bitmap& image, const Transform& in_pixels) {
        const double share =
            std::max(length(in_pixels.across) / image.width, length(in_pixels.down) / image.height);
        const int whole = image.longer_side();
        int side = whole;
        while (side > 1 && (side >= 2 * share * whole || side > longest_film)) side /= 2;
        const std::pair key(&image, side);
        if (!bitmaps_.contains(key))
            bitmaps_.emplace(key, side < whole ? shrunk(pixels_in(image), side) : pixels_in(image));
        return bitmaps_.at(key);
    }

    void draw(const LayerPointer& layer, const Box& seen, Target target) {
        for (const Area& clip : layer->clips) {
            target.easel.begin_clip(clip);
            target.clip_edges += clip.path->steps();
        }
        if (layer->has_effect() || layer->is_isolated) {
            charge_for_shape(0, work_of_a_shaded_pixel, seen, target);
            Film film = film_of(*layer, seen, target.to_pixels);
            target.easel.lay(film, layer->opacity, layer->blend);
        } else {
            draw(layer->nodes, target);
        }
        for (std::size_t left = layer->clips.size(); left > 0; --left) target.easel.end();
    }

    /// Paints the layer's nodes, and applies its filter and its masks.
    Film film_of(const Layer& layer, const Box& seen, const Transform& to_pixels) {
        const PixelBox box =
            PixelBox::holding(layer.filter ? needed_by(*layer.filter, seen, to_pixels) : seen);
        Film film = film_of(layer.nodes, box, to_pixels);
        const double held_before = hold(box.area());
        if (const std::optional<Filter>& filter = layer.filter) {
            charge(box.area() * static_cast<double>(2 * filter->steps.size()));
            held_ = hold(box.area() * static_cast<double>(filter->most_held() - 1));
            film = filter->applied_to(std::move(film), to_pixels.scale());
        }
        for (const SoftMask& mask : layer.masks) {
            charge(box.area());
            apply_mask(film, film_of(mask.content, box, to_pixels), mask.kind);
        }
        held_ = held_before;
        return film;
    }

    /// What must be painted for `seen` to come out right, as a filter brings in ink from round about.
    static Box needed_by(const Filter& filter, const Box& seen, const Transform& to_pixels) {
        const double reach = std::min(filter.reach() * to_pixels.scale(), longest_film);
        return overlap_of(seen.grown(reach), to_pixels(filter.region)).value_or(seen);
    }

    double most_work_;
    double work_ = 0;
    double edges_ = 0;
    double held_ = 0;
    double most_held_ = 0;
    std::map<std::pair<const Bitmap*, int>, Film> bitmaps_;
};

}  // namespace

double affordable_scale(const Nodes& nodes, const Box& window, double wanted) {
    constexpr double pixels_in_a_trial = 100;
    constexpr double fewest_useful_pixels = 1000;
    const double side = std::max(window.width(), window.height());
    const double trial = std::min(wanted, pixels_in_a_trial / side);
    const double least = std::min(wanted, fewest_useful_pixels / side);
    // Work and memory grow with the square of the scale, so a small trial foretells them.
    Compositor compositor(greatest_work * (trial / least) * (trial / least));
    const Transform to_pixels = scaling(trial, trial);
    compositor.film_of(nodes, PixelBox::holding(to_pixels(window)), to_pixels);
    const double by_memory = trial * std::sqrt(most_pixels_held / compositor.most_held());
    if (by_memory < least) throw TooIntricate();
    const double by_work = trial * std::sqrt(comfortable_work / compositor.work());
    const double by_size = std::sqrt(most_pixels_in_the_result / window.width() / window.height());
    return std::min({wanted, by_memory, by_size, longest_film / side, std::max(by_work, least)});
}

Film composited(const Nodes& nodes, const PixelBox& box, double scale) {
    return Compositor(2 * greatest_work).film_of(nodes, box, scaling(scale, scale));
}

}  // namespace mazepress::artwork
