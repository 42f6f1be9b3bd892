#include "compiler/output/png/png.hpp"

#include <cairo.h>
#include <fmt/format.h>

#include "compiler/diagnostics/diagnostics.hpp"
#include "compiler/platform/handle.hpp"

namespace mazepress {
namespace {

void set_grey(cairo_t* context, Grey grey) {
    cairo_set_source_rgb(context, grey, grey, grey);
}

void trace_step(cairo_t* context, Path::Verb verb, std::span<const Point> points,
                const Placement& placement) {
    const Point to = placement(points.back());
    if (verb == Path::Verb::move) cairo_move_to(context, to.x, to.y);
    if (verb == Path::Verb::line) cairo_line_to(context, to.x, to.y);
    if (verb != Path::Verb::curve) return;
    const Point first = placement(points[0]);
    const Point second = placement(points[1]);
    cairo_curve_to(context, first.x, first.y, second.x, second.y, to.x, to.y);
}

void set_pen(cairo_t* context, double width, Grey grey, bool round_ends) {
    set_grey(context, grey);
    cairo_set_line_width(context, width);
    cairo_set_line_cap(context, round_ends ? CAIRO_LINE_CAP_ROUND : CAIRO_LINE_CAP_BUTT);
}

void draw(cairo_t* context, const Picture& picture) {
    const Image& image = *picture.image;
    std::vector<std::uint32_t> premultiplied;
    premultiplied.reserve(image.pixels.size());
    for (const Pixel pixel : image.pixels) {
        const auto dimmed = [&](unsigned channel) { return channel * pixel.alpha / 255; };
        premultiplied.push_back(dimmed(255) << 24 | dimmed(pixel.red) << 16 | dimmed(pixel.green) << 8 |
                                dimmed(pixel.blue));
    }
    const Handle<cairo_surface_t, cairo_surface_destroy> source(
        cairo_image_surface_create_for_data(reinterpret_cast<unsigned char*>(premultiplied.data()),
                                            CAIRO_FORMAT_ARGB32, image.width, image.height, 4 * image.width));
    cairo_save(context);
    cairo_translate(context, picture.box.left, picture.box.top);
    cairo_scale(context, picture.box.width() / image.width, picture.box.height() / image.height);
    cairo_set_source_surface(context, source.get(), 0, 0);
    cairo_paint(context);
    cairo_restore(context);
}

void draw(cairo_t* context, const Stroke& stroke) {
    set_pen(context, stroke.width, stroke.grey, true);
    stroke.path->for_each([&](Path::Verb verb, std::span<const Point> points) {
        // Cairo's time grows faster than the size of one path, so each piece is stroked by itself.
        if (verb == Path::Verb::move) cairo_stroke(context);
        trace_step(context, verb, points, stroke.placement);
    });
    cairo_stroke(context);
}

void draw(cairo_t* context, const Rule& rule) {
    set_pen(context, rule.width, rule.grey, rule.round_ends);
    cairo_move_to(context, rule.from.x, rule.from.y);
    cairo_line_to(context, rule.to.x, rule.to.y);
    cairo_stroke(context);
}

void draw(cairo_t* context, const Text& text) {
    const cairo_matrix_t frame{text.heading.x, text.heading.y, -text.heading.y,
                               text.heading.x, text.origin.x,  text.origin.y};
    cairo_save(context);
    cairo_transform(context, &frame);
    set_grey(context, text.grey);
    outline_of(text.line).for_each([&](Path::Verb verb, std::span<const Point> points) {
        trace_step(context, verb, points, {{}, text.size});
    });
    cairo_fill(context);
    cairo_restore(context);
}

cairo_status_t append_bytes(void* bytes, const unsigned char* data, unsigned size) {
    static_cast<std::string*>(bytes)->append(data, data + size);
    return CAIRO_STATUS_SUCCESS;
}

}  // namespace

std::string write_png(const Page& page, double pixels_per_millimetre) {
    const auto pixels = [&](double millimetres) {
        return std::max(1, static_cast<int>(std::lround(millimetres * pixels_per_millimetre)));
    };
    const Handle<cairo_surface_t, cairo_surface_destroy> surface(
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, pixels(page.size.width), pixels(page.size.height)));
    const Handle<cairo_t, cairo_destroy> owner(cairo_create(surface.get()));
    cairo_t* context = owner.get();
    set_grey(context, 1);
    cairo_paint(context);
    cairo_scale(context, pixels_per_millimetre, pixels_per_millimetre);
    cairo_set_line_join(context, CAIRO_LINE_JOIN_ROUND);
    for (const Picture& picture : page.pictures) draw(context, picture);
    for (const Stroke& stroke : page.strokes) draw(context, stroke);
    for (const Rule& rule : page.rules) draw(context, rule);
    for (const Text& text : page.texts) draw(context, text);

    std::string bytes;
    cairo_status_t status = cairo_status(context);
    if (status == CAIRO_STATUS_SUCCESS) {
        status = cairo_surface_write_to_png_stream(surface.get(), append_bytes, &bytes);
    }
    if (status != CAIRO_STATUS_SUCCESS) {
        throw Problem({}, fmt::format("the picture could not be drawn: {}", cairo_status_to_string(status)));
    }
    return bytes;
}

}  // namespace mazepress
