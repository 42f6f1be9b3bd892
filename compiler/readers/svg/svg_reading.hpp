#pragma once

#include "compiler/foundation/diagnostics/catalogue.hpp"
#include "compiler/readers/svg/svg_reader.hpp"

namespace mazepress {

/// Keeps count of the work that one SVG takes, with any that it embeds, and of what had to be left out. Each
/// count and check throws a Problem at its limit.
class SvgReading {
public:
    explicit SvgReading(const PictureRequest& asked) : request(asked) {}

    /// `fault` follows the picture's name.
    [[noreturn]] void fail(const Message& fault) const;

    void count(std::size_t parts);
    /// Counts the work of reading a long text.
    void count(std::string_view text);
    void count_pixels(std::size_t pixels);
    void check_depth(std::size_t depth) const;
    void check_size(double units) const;

    /// The path in the picture's coordinates. Throws a Problem if it lies absurdly far away.
    std::shared_ptr<const Path> placed(const Path& path, const Transform& to_page) const;

    void omit_shape(const Message& what) { omissions.of_shape.emplace(text_of(what), what); }
    void omit_shading(const Message& what) { omissions.of_shading.emplace(text_of(what), what); }

    const PictureRequest& request;
    Omissions omissions;

private:
    std::size_t parts_ = 0;
    std::size_t pixels_ = 0;
};

}  // namespace mazepress
