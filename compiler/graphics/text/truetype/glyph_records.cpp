#include "compiler/graphics/text/truetype/glyph_records.hpp"

#include <utility>

namespace mazepress {
namespace {

/// A record starts with its number of contours, which is negative for a composite, and its four bounds.
constexpr std::size_t record_header = 10;

namespace point_flag {
constexpr unsigned on_curve = 0x01;
constexpr unsigned short_x = 0x02;
constexpr unsigned same_or_positive_x = 0x10;  ///< Each flag for y is twice that for x.
constexpr unsigned overlaps = 0x40;
}  // namespace point_flag

namespace component_flag {
constexpr unsigned long_offset = 0x0001;
constexpr unsigned one_scale = 0x0008;
constexpr unsigned more_follow = 0x0020;
constexpr unsigned two_scales = 0x0040;
constexpr unsigned matrix = 0x0080;
constexpr unsigned overlaps = 0x0400;
}  // namespace component_flag

void append_word(std::string& bytes, std::uint64_t word) {
    bytes += static_cast<char>(word >> 8);
    bytes += static_cast<char>(word);
}

std::size_t component_size(unsigned flags) {
    const std::size_t size = flags & component_flag::long_offset ? 8 : 6;
    if (flags & component_flag::one_scale) return size + 2;
    if (flags & component_flag::two_scales) return size + 4;
    return flags & component_flag::matrix ? size + 8 : size;
}

struct StoredPoint {
    GlyphPoint place;
    bool is_on_curve;
};

std::vector<StoredPoint> stored_points(const GlyphContour& contour) {
    std::vector<StoredPoint> points;
    for (std::size_t at = 0; at < contour.size(); ++at) {
        const GlyphCurve& curve = contour[at];
        if (!is_join_implied(contour[(at + contour.size() - 1) % contour.size()], curve))
            points.push_back({curve.from, true});
        if (curve.control) points.push_back({*curve.control, false});
    }
    return points;
}

/// Appends a step along one axis in its shortest form, and returns the flags that name that form for x.
unsigned append_step(std::string& steps, std::int64_t step) {
    if (step == 0) return point_flag::same_or_positive_x;
    if (step < -255 || step > 255) {
        append_word(steps, static_cast<std::uint64_t>(step));
        return 0;
    }
    steps += static_cast<char>(step < 0 ? -step : step);
    return point_flag::short_x | (step > 0 ? point_flag::same_or_positive_x : 0);
}

}  // namespace

unsigned word_at(std::string_view bytes, std::size_t at) {
    if (at + 2 > bytes.size()) return 0;
    return static_cast<unsigned char>(bytes[at]) * 256U + static_cast<unsigned char>(bytes[at + 1]);
}

void set_word(std::string& bytes, std::size_t at, std::size_t word) {
    if (at + 2 > bytes.size()) return;
    bytes[at] = static_cast<char>(word >> 8);
    bytes[at + 1] = static_cast<char>(word);
}

std::vector<std::string> split_records(std::string_view glyf, std::string_view loca, LocaFormat format) {
    const bool is_long = format == LocaFormat::long_offsets;
    const auto offset = [&](std::size_t glyph) -> std::size_t {
        return is_long ? word_at(loca, 4 * glyph) << 16 | word_at(loca, 4 * glyph + 2)
                       : 2 * word_at(loca, 2 * glyph);
    };
    std::vector<std::string> records;
    for (std::size_t next = 1; next < loca.size() / (is_long ? 4 : 2); ++next) {
        const std::size_t start = offset(next - 1);
        const std::size_t end = offset(next);
        if (start > end || end > glyf.size()) return {};
        records.emplace_back(glyf.substr(start, end - start));
    }
    return records;
}

GlyphTables join_records(const std::vector<std::string>& records) {
    GlyphTables tables{"", std::string(4, '\0')};
    for (const std::string& record : records) {
        tables.glyf += record;
        if (tables.glyf.size() % 2 != 0) tables.glyf += '\0';
        append_word(tables.loca, tables.glyf.size() >> 16);
        append_word(tables.loca, tables.glyf.size());
    }
    return tables;
}

bool clear_overlap_flags(std::string& record) {
    bool was_set = false;
    const auto clear = [&](std::size_t at, unsigned flag) {
        was_set |= (word_at(record, at) & flag) != 0;
        set_word(record, at, word_at(record, at) & ~flag);
    };
    const auto contours = static_cast<std::int16_t>(word_at(record, 0));
    if (contours > 0) {
        // The first point's flags follow the end of each contour, the length of the hints, and the hints.
        const std::size_t hints = record_header + 2 * static_cast<std::size_t>(contours);
        clear(hints + 1 + word_at(record, hints), point_flag::overlaps);
    } else if (contours < 0) {
        for (std::size_t at = record_header;; at += component_size(word_at(record, at))) {
            clear(at, component_flag::overlaps);
            if (!(word_at(record, at) & component_flag::more_follow)) break;
        }
    }
    return was_set;
}

int stated_left(std::string_view record) {
    return static_cast<std::int16_t>(word_at(record, 2));
}

std::size_t count_stored_points(const GlyphOutline& outline) {
    std::size_t count = 0;
    for (const GlyphContour& contour : outline) count += stored_points(contour).size();
    return count;
}

std::optional<std::string> record_of(const GlyphOutline& outline, std::string_view replaces) {
    std::string record(replaces.substr(0, record_header));
    set_word(record, 0, outline.size());
    std::string flags;
    std::string x_steps;
    std::string y_steps;
    GlyphPoint pen;
    for (const GlyphContour& contour : outline) {
        for (const auto& [place, is_on_curve] : stored_points(contour)) {
            const std::int64_t x = (place.x - pen.x) / parts_of_font_unit;
            const std::int64_t y = (place.y - pen.y) / parts_of_font_unit;
            if (!std::in_range<std::int16_t>(x) || !std::in_range<std::int16_t>(y)) return std::nullopt;
            flags += static_cast<char>((is_on_curve ? point_flag::on_curve : 0) | append_step(x_steps, x) |
                                       2 * append_step(y_steps, y));
            pen = place;
        }
        append_word(record, flags.size() - 1);
    }
    if (!std::in_range<std::int16_t>(flags.size())) return std::nullopt;
    append_word(record, 0);
    return record + flags + x_steps + y_steps;
}

}  // namespace mazepress
