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

struct Texture {
    Film* film;
    Transform to_drawing;  ///< From its pixels, counted from its corner.
    Beyond beyond;
};

using Brush = std::variant<Tint, Gradient, Texture>;

/// The blend modes of CSS. The others come from blend_mode_named().
enum class BlendMode : std::uint8_t { normal };

/// It is `normal` for a name that CSS does not have.
BlendMode blend_mode_named(std::string_view name);

/// Paints on a Film, with smooth edges. This is the only place that knows Cairo.
class Easel final : public Painter {
public:
    /// `to_pixels` leads to the pixels among which the film has its box.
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

    void fill(const Area& area, const Brush& brush);
    /// `pen` moves the stroke, and not the brush.
    void stroke(const Stroke& stroke, const Transform& pen, const Brush& brush);
    /// Puts another film over this one, where its box says.
    void lay(Film& over, double opacity, BlendMode mode);

    /// Call it before the film is read. Throws a Problem that has no position if anything failed.
    void finish();

private:
    struct Cairo;

    std::unique_ptr<Cairo> cairo_;
};

}  // namespace mazepress
