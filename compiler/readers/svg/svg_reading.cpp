#include "compiler/readers/svg/svg_reading.hpp"

#include <fmt/format.h>

#include "compiler/foundation/diagnostics/diagnostics.hpp"
#include "compiler/foundation/diagnostics/limits.hpp"
#include "compiler/foundation/words/words.hpp"

namespace mazepress {

void SvgReading::fail(const std::string& fault, const std::string& hint) const {
    throw Problem(request.named_at, fmt::format("the picture '{}' {}", request.name, fault), hint);
}

void SvgReading::count(std::size_t parts) {
    parts_ += parts;
    if (parts_ > limits::svg_parts)
        fail(fmt::format("has more than the limit of {} parts", with_commas(limits::svg_parts)),
             simplify_hint);
}

void SvgReading::count(std::string_view text) {
    constexpr std::size_t letters_to_a_part = 200;
    count(text.size() / letters_to_a_part);
}

void SvgReading::count_pixels(std::size_t pixels) {
    pixels_ += pixels;
    if (pixels_ > limits::image_megapixels * 1'000'000)
        fail(fmt::format("has bitmaps of more than the limit of {} megapixels in all",
                         limits::image_megapixels),
             "scale them down");
}

void SvgReading::check_depth(std::size_t depth) const {
    if (depth > limits::svg_nesting)
        fail(fmt::format("is nested more than the limit of {} deep, or uses itself", limits::svg_nesting));
}

void SvgReading::check_size(double units) const {
    constexpr double farthest = 1e6;
    if (!std::isfinite(units) || units > farthest) fail("has a shape that is far larger than its page");
}

std::shared_ptr<const Path> SvgReading::placed(const Path& path, const Transform& to_page) const {
    auto moved = std::make_shared<const Path>(path.transformed(to_page));
    moved->for_each([&](Path::Verb, std::span<const Point> points) {
        for (const Point at : points) check_size(length(at));
    });
    return moved;
}

}  // namespace mazepress
