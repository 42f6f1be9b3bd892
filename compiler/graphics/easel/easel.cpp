#include "compiler/graphics/easel/easel.hpp"

#include <cairo.h>

#include "compiler/foundation/diagnostics/diagnostics.hpp"
#include "compiler/foundation/platform/handle.hpp"
#include "compiler/foundation/words/words.hpp"
#include "core/geometry/regions.hpp"

namespace mazepress {
namespace {

using CairoSurface = Handle<cairo_surface_t, cairo_surface_destroy>;
using CairoPattern = Handle<cairo_pattern_t, cairo_pattern_destroy>;

CairoSurface surface_on(Film& film) {
    const PixelBox& box = film.box();
    return CairoSurface(cairo_image_surface_create_for_data(film.bytes(), CAIRO_FORMAT_ARGB32, box.width,
                                                            box.height, 4 * box.width));
}

cairo_matrix_t matrix_of(const Transform& to) {
    return {to.across.x, to.across.y, to.down.x, to.down.y, to.origin.x, to.origin.y};
}

CairoPattern placed_pattern(CairoPattern pattern, const Transform& to_drawing, Beyond beyond) {
    const cairo_matrix_t matrix = matrix_of(inverse_of(to_drawing));
    cairo_pattern_set_matrix(pattern.get(), &matrix);
    cairo_pattern_set_extend(pattern.get(),
                             std::array{CAIRO_EXTEND_PAD, CAIRO_EXTEND_REFLECT, CAIRO_EXTEND_REPEAT}.at(
                                 static_cast<std::size_t>(beyond)));
    return pattern;
}

CairoPattern pattern_for(const Tint& tint) {
    const auto& [red, green, blue] = tint.colour;
    return CairoPattern(cairo_pattern_create_rgba(red, green, blue, tint.opacity));
}

CairoPattern pattern_for(const Gradient& gradient) {
    const Point from = gradient.from;
    const Point to = gradient.to;
    CairoPattern pattern(gradient.kind == Gradient::Kind::linear
                             ? cairo_pattern_create_linear(from.x, from.y, to.x, to.y)
                             : cairo_pattern_create_radial(from.x, from.y, gradient.from_radius, to.x, to.y,
                                                           gradient.to_radius));
    for (const auto& [offset, tint] : gradient.stops) {
        const auto& [red, green, blue] = tint.colour;
        cairo_pattern_add_color_stop_rgba(pattern.get(), offset, red, green, blue, tint.opacity);
    }
    return placed_pattern(std::move(pattern), gradient.to_drawing, gradient.beyond);
}

CairoPattern pattern_for(const Texture& texture) {
    return placed_pattern(CairoPattern(cairo_pattern_create_for_surface(surface_on(*texture.film).get())),
                          texture.to_drawing, texture.beyond);
}

constexpr auto blend_mode_names = std::to_array<std::string_view>(
    {"normal", "multiply", "screen", "overlay", "darken", "lighten", "color-dodge", "color-burn",
     "hard-light", "soft-light", "difference", "exclusion", "hue", "saturation", "color", "luminosity"});

/// After `normal`, Cairo numbers its operators in the order of CSS.
cairo_operator_t operator_of(BlendMode mode) {
    static_assert(CAIRO_OPERATOR_HSL_LUMINOSITY - CAIRO_OPERATOR_MULTIPLY == blend_mode_names.size() - 2);
    return mode == BlendMode::normal
               ? CAIRO_OPERATOR_OVER
               : static_cast<cairo_operator_t>(CAIRO_OPERATOR_MULTIPLY + static_cast<int>(mode) - 1);
}

}  // namespace

BlendMode blend_mode_named(std::string_view name) {
    return static_cast<BlendMode>(place_among(blend_mode_names, name).value_or(0));
}

struct Easel::Cairo {
    explicit Cairo(Film& film) : box(film.box()), surface(surface_on(film)) {}

    /// Saves the state, for Easel::end() to restore.
    void enter(const Transform& to) const {
        const cairo_matrix_t matrix = matrix_of(to);
        cairo_save(context);
        cairo_transform(context, &matrix);
    }

    void dip(const Pigment& brush) const {
        cairo_set_source(context,
                         std::visit([](const auto& kind) { return pattern_for(kind); }, brush).get());
    }

    void take_pen(const Stroke& stroke) const {
        cairo_set_line_width(context, stroke.width);
        cairo_set_line_cap(context,
                           std::array{CAIRO_LINE_CAP_BUTT, CAIRO_LINE_CAP_ROUND, CAIRO_LINE_CAP_SQUARE}.at(
                               static_cast<std::size_t>(stroke.ends)));
        cairo_set_line_join(context, stroke.mitre > 0 ? CAIRO_LINE_JOIN_MITER : CAIRO_LINE_JOIN_ROUND);
        cairo_set_miter_limit(context, stroke.mitre);
    }

    void trace(const Area& area) const {
        cairo_set_fill_rule(
            context, area.winding == Winding::even_odd ? CAIRO_FILL_RULE_EVEN_ODD : CAIRO_FILL_RULE_WINDING);
        area.path->for_each([&](Path::Verb verb, std::span<const Point> points) {
            trace_step(verb, points, area.placement);
        });
    }

    void trace_step(Path::Verb verb, std::span<const Point> points, const Placement& placement) const {
        const Point to = placement(points.back());
        if (verb == Path::Verb::move) cairo_move_to(context, to.x, to.y);
        if (verb == Path::Verb::line) cairo_line_to(context, to.x, to.y);
        if (verb != Path::Verb::curve) return;
        const Point first = placement(points[0]);
        const Point second = placement(points[1]);
        cairo_curve_to(context, first.x, first.y, second.x, second.y, to.x, to.y);
    }

    PixelBox box;
    CairoSurface surface;
    Handle<cairo_t, cairo_destroy> owner{cairo_create(surface.get())};
    cairo_t* context = owner.get();
};

Easel::Easel(Film& film, const Transform& to_pixels) : cairo_(std::make_unique<Cairo>(film)) {
    cairo_->enter(Transform::moving(film.box().edges().top_left() * -1) * to_pixels);
}

Easel::~Easel() = default;

void Easel::stroke(const Stroke& stroke) {
    cairo_->dip(Tint{stroke.colour});
    cairo_->take_pen(stroke);
    stroke.path->for_each([&](Path::Verb verb, std::span<const Point> points) {
        // Cairo's time grows faster than the size of one path, so each piece is stroked by itself.
        if (verb == Path::Verb::move) cairo_stroke(cairo_->context);
        cairo_->trace_step(verb, points, stroke.placement);
    });
    cairo_stroke(cairo_->context);
}

void Easel::stroke(const Stroke& stroke, const Transform& pen, const Pigment& brush) {
    cairo_->dip(brush);
    cairo_->enter(pen);
    cairo_->take_pen(stroke);
    cairo_->trace({stroke.path, stroke.placement});
    cairo_stroke(cairo_->context);
    end();
}

void Easel::fill(const Fill& fill) {
    this->fill(fill.area, Tint{fill.colour});
}

void Easel::fill(const Area& area, const Pigment& brush) {
    cairo_->dip(brush);
    cairo_->trace(area);
    cairo_fill(cairo_->context);
}

void Easel::text(const Text& text) {
    cairo_->enter(text.frame());
    fill({std::make_shared<const Path>(outline_of(text.line)), {{}, text.size}}, Tint{text.colour});
    end();
}

void Easel::picture(const Picture& picture) {
    Film film(pixels_in(*picture.image));
    cairo_->enter({{picture.box.width() / film.box().width, 0},
                   {0, picture.box.height() / film.box().height},
                   picture.box.top_left()});
    cairo_set_source_surface(cairo_->context, surface_on(film).get(), 0, 0);
    cairo_paint(cairo_->context);
    end();
}

void Easel::lay(Film& over, double opacity, BlendMode mode) {
    cairo_t* context = cairo_->context;
    cairo_save(context);
    cairo_identity_matrix(context);
    cairo_set_operator(context, operator_of(mode));
    cairo_set_source_surface(context, surface_on(over).get(), over.box().left - cairo_->box.left,
                             over.box().top - cairo_->box.top);
    cairo_paint_with_alpha(context, opacity);
    end();
}

void Easel::begin_clip(const Area& area) {
    cairo_save(cairo_->context);
    cairo_->trace(area);
    cairo_clip(cairo_->context);
}

bool Easel::begin_group(const Group& group) {
    cairo_->enter(group.transform);
    return true;
}

void Easel::end() {
    cairo_restore(cairo_->context);
}

void Easel::finish() {
    cairo_surface_flush(cairo_->surface.get());
    if (const cairo_status_t status = cairo_status(cairo_->context); status != CAIRO_STATUS_SUCCESS)
        throw Problem({}, "cannot-draw-picture"_msg(cairo_status_to_string(status)));
}

}  // namespace mazepress
