#include "compiler/readers/svg/artwork/filter.hpp"

#include <numbers>
#include <utility>

#include "core/geometry/regions.hpp"

namespace mazepress::artwork {
namespace {

using Channels = std::array<int, 4>;
using PixelLine = std::vector<Channels>;

Channels channels_of(Pixel pixel) {
    return {pixel.red, pixel.green, pixel.blue, pixel.alpha};
}

/// Each channel is what `level` gives for its number, rounded into the range of a byte.
template <class Level>
Pixel pixel_from(Level level) {
    const auto byte = [&](std::size_t channel) {
        return static_cast<std::uint8_t>(std::clamp(level(channel) + 0.5, 0.0, 255.0));
    };
    return {byte(0), byte(1), byte(2), byte(3)};
}

/// `change` takes and gives colours that are not premultiplied. It is asked once for a run of one colour.
template <class Change>
void change_colours(Film& film, Change change) {
    Pixel last{};
    Pixel changed = premultiplied(change(last));
    for (std::size_t index = 0; index < film.size(); ++index) {
        const Pixel pixel = film.at(index);
        if (std::bit_cast<std::uint32_t>(pixel) != std::bit_cast<std::uint32_t>(std::exchange(last, pixel)))
            changed = premultiplied(change(unpremultiplied(pixel)));
        film.set(index, changed);
    }
}

/// A table that converts levels into `light` from the other kind, by the sRGB curves of IEC 61966-2-1.
std::array<std::uint8_t, 256> levels_in(Filter::Light light) {
    const auto to_linear = [](double level) {
        return level <= 0.04045 ? level / 12.92 : std::pow((level + 0.055) / 1.055, 2.4);
    };
    const auto to_srgb = [](double level) {
        return level <= 0.0031308 ? level * 12.92 : 1.055 * std::pow(level, 1 / 2.4) - 0.055;
    };
    std::array<std::uint8_t, 256> levels{};
    for (double level = 0; std::uint8_t & entry : levels) {
        const double share = level++ / 255;
        entry = static_cast<std::uint8_t>(
            std::lround(255 * (light == Filter::Light::linear ? to_linear(share) : to_srgb(share))));
    }
    return levels;
}

struct LitFilm {
    Film film;
    Filter::Light light;

    Film in(Filter::Light wanted) && {
        static const std::array tables{levels_in(Filter::Light::srgb), levels_in(Filter::Light::linear)};
        const auto& levels = tables.at(static_cast<std::size_t>(wanted));
        if (wanted != light) {
            change_colours(film, [&](Pixel pixel) {
                return Pixel{levels[pixel.red], levels[pixel.green], levels[pixel.blue], pixel.alpha};
            });
        }
        return std::move(film);
    }
};

/// Calls `change(line, size)` for each row with the width of `sizes`, and then each column with its height.
template <class Change>
void change_lines(Film& film, Size sizes, Change change) {
    const auto pass = [&](int count, int length, std::size_t between, std::size_t step, double size) {
        PixelLine line(static_cast<std::size_t>(length));
        for (std::size_t first = 0; size > 0 && count-- > 0; first += between) {
            for (std::size_t at = 0; at < line.size(); ++at)
                line[at] = channels_of(film.at(first + at * step));
            if (std::ranges::all_of(line, [](const Channels& pixel) { return pixel[3] == 0; })) continue;
            change(line, std::min<double>(size, length));
            for (std::size_t at = 0; at < line.size(); ++at)
                film.set(first + at * step,
                         pixel_from([&](std::size_t channel) { return line[at][channel]; }));
        }
    };
    const PixelBox& box = film.box();
    pass(box.height, box.width, film.index(0, 1), 1, sizes.width);
    pass(box.width, box.height, 1, film.index(0, 1), sizes.height);
}

/// Each pixel becomes the mean of itself, `before` pixels before it and `after` after it.
void average(PixelLine& line, std::size_t before, std::size_t after) {
    const PixelLine old = line;
    const std::size_t width = before + 1 + after;
    const double share = 1 / static_cast<double>(width);
    Channels sum{};
    for (std::size_t newest = 0; newest < line.size() + after; ++newest) {
        for (std::size_t channel = 0; channel < sum.size(); ++channel) {
            if (newest < line.size()) sum[channel] += old[newest][channel];
            if (newest >= width) sum[channel] -= old[newest - width][channel];
            if (newest >= after)
                line[newest - after][channel] = static_cast<int>(std::rint(sum[channel] * share));
        }
    }
}

/// Three box blurs, of the width that the Filter Effects standard gives for feGaussianBlur.
void blur_line(PixelLine& line, double deviation) {
    const auto width =
        static_cast<std::size_t>(std::lround(deviation * 3 * std::sqrt(2 * std::numbers::pi) / 4));
    if (width < 2) return;
    average(line, width / 2, (width - 1) / 2);
    average(line, (width - 1) / 2, width / 2);
    average(line, width / 2, width / 2);
}

/// Gives each pixel the most, or the least, of those within `radius`. Each round triples the span that is
/// covered.
void swell_line(PixelLine& line, double radius, Swell::Way way) {
    const auto whole = static_cast<std::size_t>(std::lround(radius));
    for (std::size_t seen = 0; seen < whole;) {
        const std::size_t step = std::min(2 * seen + 1, whole - seen);
        const PixelLine old = line;
        for (std::size_t at = 0; at < line.size(); ++at) {
            const Channels& before = old[at - std::min(at, step)];
            const Channels& after = old[std::min(at + step, line.size() - 1)];
            for (std::size_t channel = 0; channel < before.size(); ++channel) {
                const auto [least, most] = std::minmax({before[channel], old[at][channel], after[channel]});
                line[at][channel] = way == Swell::Way::dilate ? most : least;
            }
        }
        seen += step;
    }
}

/// The Porter-Duff shares of the upper and the lower pixel, from the opacity of each.
std::pair<double, double> shares_for(Combine::Rule rule, double upper, double lower) {
    switch (rule) {
        case Combine::Rule::in: return {lower, 0};
        case Combine::Rule::out: return {1 - lower, 0};
        case Combine::Rule::atop: return {lower, 1 - upper};
        case Combine::Rule::exclusive: return {1 - lower, 1 - upper};
        default: return {1, 1 - upper};
    }
}

Pixel combined(const Combine& combine, const Channels& upper, const Channels& lower) {
    constexpr double per_level = 1.0 / 255;
    std::array<double, 4> weights = combine.weights;
    if (combine.rule != Combine::Rule::arithmetic)
        std::tie(weights[1], weights[2]) =
            shares_for(combine.rule, upper[3] * per_level, lower[3] * per_level);
    const auto level = [&](std::size_t channel) {
        return weights[0] * upper[channel] * lower[channel] * per_level + weights[1] * upper[channel] +
               weights[2] * lower[channel] + weights[3] * 255;
    };
    const double alpha = level(3);
    return pixel_from([&](std::size_t channel) { return std::min(level(channel), alpha); });
}

/// Does one step to `film`.
struct Operate {
    Film& film;
    std::optional<Film> under;
    double scale;

    Size in_pixels(Size size) const { return {size.width * scale, size.height * scale}; }

    void operator()(const Flood& flood) const {
        change_colours(film, [&](Pixel) { return pixel_of(flood.tint); });
    }
    void operator()(const Blur& blur) const { change_lines(film, in_pixels(blur.deviation), blur_line); }
    void operator()(const Swell& swell) const {
        change_lines(film, in_pixels(swell.radius),
                     [&](PixelLine& line, double radius) { swell_line(line, radius, swell.way); });
    }
    void operator()(const Shift& shift) const {
        const PixelBox box = film.box();
        const auto whole = [&](double units, int most) {
            return static_cast<int>(std::lround(std::clamp<double>(units * scale, -most, most)));
        };
        const int right = whole(shift.by.x, box.width);
        const int down = whole(shift.by.y, box.height);
        const Film old = std::exchange(film, Film(box));
        for (int y = std::max(0, down); y < box.height + std::min(0, down); ++y) {
            for (int x = std::max(0, right); x < box.width + std::min(0, right); ++x)
                film.set(film.index(x, y), old.at(old.index(x - right, y - down)));
        }
    }
    void operator()(const Recolour& recolour) const {
        change_colours(film, [&](Pixel pixel) {
            return pixel_from([&](std::size_t channel) {
                const double* row = &recolour.matrix.at(5 * channel);
                return row[0] * pixel.red + row[1] * pixel.green + row[2] * pixel.blue +
                       row[3] * pixel.alpha + row[4] * 255;
            });
        });
    }
    void operator()(const Combine& combine) const {
        for (std::size_t index = 0; index < film.size(); ++index)
            film.set(index, combined(combine, channels_of(film.at(index)), channels_of(under->at(index))));
    }
    void operator()(const Mix& mix) {
        Easel easel(*under, {});
        easel.lay(film, 1, mix.mode);
        easel.finish();
        std::swap(film, *under);
    }
};

/// For each picture, how many times a step takes it.
std::vector<std::size_t> uses_in(const Filter& filter) {
    std::vector<std::size_t> uses(filter.result() + 1);
    for (const Filter::Step& step : filter.steps) {
        ++uses[step.input];
        ++uses[step.under];
    }
    ++uses.back();
    return uses;
}

}  // namespace

Pixel pixel_of(const Tint& tint) {
    const std::array parts{tint.colour.red, tint.colour.green, tint.colour.blue, tint.opacity};
    return pixel_from([&](std::size_t channel) { return 255 * parts.at(channel); });
}

double Filter::reach() const {
    constexpr double deviations_that_show = 3;
    const auto longer = [](Size size) { return std::max(size.width, size.height); };
    std::vector<double> reaches(source + 1);
    for (const Step& step : steps) {
        double reach = std::max(reaches[step.input], reaches[step.under]);
        if (const auto* shift = std::get_if<Shift>(&step.operation)) reach += length(shift->by);
        if (const auto* swell = std::get_if<Swell>(&step.operation)) reach += longer(swell->radius);
        if (const auto* blur = std::get_if<Blur>(&step.operation))
            reach += deviations_that_show * longer(blur->deviation);
        reaches.push_back(reach);
    }
    return reaches.back();
}

std::size_t Filter::most_held() const {
    constexpr std::size_t for_the_step_in_hand = 2;
    std::vector<std::size_t> uses = uses_in(*this);
    std::size_t held = 1;
    std::size_t most = held;
    for (const Step& step : steps) {
        for (const std::size_t input : {step.input, step.under})
            held -= input != nothing && --uses[input] == 0 ? 1 : 0;
        most = std::max(most, ++held);
    }
    return most + for_the_step_in_hand;
}

std::optional<Box> Filter::bounds_after(const std::optional<Box>& before) const {
    if (applied_to(Pixel{}).alpha > 0) return region;
    return before ? overlap_of(region, before->grown(reach())) : std::nullopt;
}

Film Filter::applied_to(Film film, double scale) const {
    const PixelBox box = film.box();
    std::vector<std::size_t> uses = uses_in(*this);
    std::vector<std::optional<LitFilm>> pictures(source);
    pictures.emplace_back(LitFilm{std::move(film), Light::srgb});
    const auto take = [&](std::size_t number, Light light) {
        if (number == nothing) return Film(box);
        std::optional<LitFilm> picture =
            --uses[number] == 0 ? std::exchange(pictures[number], {}) : pictures[number];
        return std::move(*picture).in(light);
    };
    for (const Step& step : steps) {
        const auto& operation = step.operation;
        const bool takes_two =
            std::holds_alternative<Combine>(operation) || std::holds_alternative<Mix>(operation);
        const bool only_moves = std::holds_alternative<Shift>(operation) && step.input != nothing;
        const Light light = only_moves ? pictures[step.input]->light : step.light;
        Film made = take(step.input, light);
        std::visit(Operate{made, takes_two ? std::optional(take(step.under, light)) : std::nullopt, scale},
                   operation);
        pictures.emplace_back(LitFilm{std::move(made), light});
    }
    return take(result(), Light::srgb);
}

Pixel Filter::applied_to(Pixel colour) const {
    return applied_to(Film(Image{1, 1, {colour}}), 0).developed().pixels.front();
}

}  // namespace mazepress::artwork
