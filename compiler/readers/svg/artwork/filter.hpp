#pragma once

#include "compiler/graphics/easel/easel.hpp"

namespace mazepress::artwork {

// The operations of a filter's steps: feFlood, feOffset, feGaussianBlur, feMorphology, feColorMatrix,
// feComposite and feBlend, in that order. Lengths are in the artwork's units.
struct Flood {
    Tint tint;
};

struct Shift {
    Point by;
};

struct Blur {
    Size deviation;
};

struct Swell {
    enum class Way { dilate, erode };

    Size radius;
    Way way;
};

/// The matrix has a row each for red, green, blue and alpha: the weights of those four, and then a constant.
struct Recolour {
    std::array<double, 20> matrix;
};

struct Combine {
    enum class Rule { over, in, out, atop, exclusive, arithmetic };

    Rule rule = Rule::over;
    std::array<double, 4> weights{};  ///< For arithmetic, the weights of the product, each input and 1.
};

struct Mix {
    BlendMode mode;
};

/// An SVG filter: steps that each make a picture from one or two earlier ones.
struct Filter {
    enum class Light { srgb, linear };
    /// Steps name their inputs by number: 0 is a clear picture, 1 is the layer, and then come the results.
    static constexpr std::size_t nothing = 0;
    static constexpr std::size_t source = 1;

    struct Step {
        std::variant<Flood, Shift, Blur, Swell, Recolour, Combine, Mix> operation;
        std::size_t input = nothing;
        std::size_t under = nothing;  ///< The second input of Combine and Mix.
        Light light = Light::srgb;
    };

    std::vector<Step> steps{};
    Box region{};  ///< Nothing is drawn outside it.

    /// The number of the last step's picture, which is what the filter gives.
    std::size_t result() const { return source + steps.size(); }
    /// How far it may move ink.
    double reach() const;
    /// The most pictures that it holds at once.
    std::size_t most_held() const;
    std::optional<Box> bounds_after(const std::optional<Box>& before) const;

    /// Runs the filter on a film that has `scale` pixels to a unit of the artwork.
    Film applied_to(Film film, double scale) const;
    /// What the filter makes of a wide area of one colour. Neither pixel is premultiplied.
    Pixel applied_to(Pixel colour) const;
};

/// The tint as a pixel that is not premultiplied.
Pixel pixel_of(const Tint& tint);

}  // namespace mazepress::artwork
