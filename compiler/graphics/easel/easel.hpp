#pragma once

#include <array>
#include <string_view>

#include "compiler/graphics/document/painter.hpp"
#include "compiler/graphics/document/tint.hpp"
#include "compiler/graphics/easel/film.hpp"

namespace mazepress {

/// What a gradient or a texture does beyond its ends.
enum class Beyond { pad, reflect, repeat };

struct Gradient {
    enum class Kind { linear, radial };
    struct Stop {
        double offset;
        Tint tint;
    };

    Kind kind;
    /// A linear gradient runs between the points, and a radial one between the circles round them.
    Point from;
    Point to;
    double from_radius = 0;
    double to_radius = 0;
    std::vector<Stop> stops{};
    Beyond beyond = Beyond::pad;
    Transform to_drawing{};
};

/// Pixels to paint with. The film must outlive the Texture.
struct Texture {
    Film* film;
    Transform to_drawing;  ///< Maps the film's pixels, counted from its corner, to the drawing.
    Beyond beyond;
};

using Pigment = std::variant<Tint, Gradient, Texture>;

/// A blend mode of CSS. Only `normal` has a name here, and blend_mode_named() gives the others.
enum class BlendMode : std::uint8_t { normal };

/// The mode with this name in CSS, or `normal` if CSS has no such mode.
BlendMode blend_mode_named(std::string_view name);

/// Paints on a Film, with smooth edges. This is the only place that knows Cairo.
class Easel final : public Painter {
public:
    /// `to_pixels` maps the drawing to the coordinates of film.box(). The film must outlive the Easel.
    Easel(Film& film, const Transform& to_pixels);
    Easel(const Easel&) = delete;
    Easel& operator=(const Easel&) = delete;
    ~Easel() override;

    void stroke(const Stroke& stroke) override;
    void fill(const Fill& fill) override;
    void text(const Text& text) override;
    void picture(const Picture& picture) override;
    void begin_clip(const Area& area) override;
    bool begin_group(const Group& group) override;
    void end() override;

    void fill(const Area& area, const Pigment& brush);
    /// `pen` transforms the stroke, with its width, but not the brush.
    void stroke(const Stroke& stroke, const Transform& pen, const Pigment& brush);
    /// Paints another film over this one, at the place that its box gives. `opacity` is from 0 to 1.
    void lay(Film& over, double opacity, BlendMode mode);

    /// Call this before the film is read. Throws a Problem that has no position if any painting failed.
    void finish();

private:
    struct Cairo;

    std::unique_ptr<Cairo> cairo_;
};

}  // namespace mazepress
