#include "compiler/readers/svg/svg_reading.hpp"

#include "compiler/foundation/diagnostics/diagnostics.hpp"
#include "compiler/foundation/diagnostics/limits.hpp"
#include "compiler/foundation/words/words.hpp"

namespace mazepress {

void SvgReading::fail(const Message& fault) const {
    throw Problem(request.named_at, "svg-unreadable"_msg(request.name, fault));
}

void SvgReading::count(std::size_t parts) {
    parts_ += parts;
    if (parts_ > limits::svg_parts) fail("svg-has-too-many-parts"_msg(limits::svg_parts));
}

void SvgReading::count(std::string_view text) {
    constexpr std::size_t letters_to_a_part = 200;
    count(text.size() / letters_to_a_part);
}

void SvgReading::count_pixels(std::size_t pixels) {
    pixels_ += pixels;
    if (pixels_ > limits::image_megapixels * 1'000'000)
        fail("svg-has-too-many-pixels"_msg(limits::image_megapixels));
}

void SvgReading::check_depth(std::size_t depth) const {
    if (depth > limits::svg_nesting) fail("svg-too-deep"_msg(limits::svg_nesting));
}

void SvgReading::check_size(double units) const {
    constexpr double farthest = 1e6;
    if (!std::isfinite(units) || units > farthest) fail("svg-has-huge-shape"_msg);
}

std::shared_ptr<const Path> SvgReading::placed(const Path& path, const Transform& to_page) const {
    auto moved = std::make_shared<const Path>(path.transformed(to_page));
    moved->for_each([&](Path::Verb, std::span<const Point> points) {
        for (const Point at : points) check_size(length(at));
    });
    return moved;
}

}  // namespace mazepress
