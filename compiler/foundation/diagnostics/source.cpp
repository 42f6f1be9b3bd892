#include "compiler/foundation/diagnostics/source.hpp"

#include <algorithm>
#include <filesystem>

#include "compiler/foundation/unicode/unicode.hpp"

namespace mazepress {

Source::Source(Origin origin, std::string name, std::string_view text, Position named_at)
    : origin_(origin), name_(std::move(name)), named_at_(named_at), line_starts_{0} {
    text_.reserve(text.size());
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text.substr(at, 2) == "\r\n") continue;
        text_ += text[at] == '\r' ? '\n' : text[at];
        if (text_.back() == '\n') line_starts_.push_back(text_.size());
    }
}

std::size_t Source::line_at(std::size_t offset) const {
    return static_cast<std::size_t>(std::ranges::upper_bound(line_starts_, offset) - line_starts_.begin());
}

std::string_view Source::line_text(std::size_t line) const {
    const std::size_t end = line < lines() ? line_start(line + 1) - 1 : text_.size();
    return std::string_view(text_).substr(line_start(line), end - line_start(line));
}

std::string Source::resolve(const std::string& path) const {
    return origin_ == Origin::file ? (std::filesystem::path(name_).parent_path() / path).string() : path;
}

std::size_t Position::line() const {
    return source->line_at(offset);
}

Position Position::or_else(Position other) const {
    return source && source->origin() != Source::Origin::built_in ? *this : other;
}

std::size_t Position::column() const {
    const std::size_t number = line();
    return count_characters(source->line_text(number).substr(0, offset - source->line_start(number))) + 1;
}

}  // namespace mazepress
