#pragma once

#include "compiler/graphics/easel/easel.hpp"

namespace mazepress::artwork {

struct Flood {
    Tint tint;
};

struct Shift {
    Point by;
};

struct Blur {
    Size deviation;
};

/// Thickens or thins.
struct Swell {
    enum class Way { dilate, erode };

    Size radius;
    Way way;
};

/// A row each for red, green, blue and alpha, with the weights of those four and then a constant.
struct Recolour {
    std::array<double, 20> matrix;
};

struct Combine {
    enum class Rule { over, in, out, atop, exclusive, arithmetic };

    Rule rule = Rule::over;
    std::array<double, 4> weights{};  ///< For arithmetic: of the product, of each input, and a constant.
};

struct Mix {
    BlendMode mode;
};

/// An SVG filter: steps that each make a picture from one or two earlier ones.
struct Filter {
    enum class Light { srgb, linear };
    /// The pictures are numbered. These two come first, and then the result of each step.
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

    /// The number of the last picture.
    std::size_t result() const { return source + steps.size(); }
    /// How far it may move ink.
    double reach() const;
    /// The most pictures that it holds at once.
    std::size_t most_held() const;
    std::optional<Box> bounds_after(const std::optional<Box>& before) const;

    /// `scale` is the film's pixels to a unit of the artwork.
    Film applied_to(Film film, double scale) const;
    /// What it makes of a wide area of one colour, which is not premultiplied.
    Pixel applied_to(Pixel colour) const;
};

/// Not premultiplied.
Pixel pixel_of(const Tint& tint);

}  // namespace mazepress::artwork
