#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace mazepress {

/// Text that messages can point into: UTF-8, with a line feed ending each line.
class Source {
public:
    enum class Origin { file, standard_input, command_line, built_in };

    Source(Origin origin, std::string name, std::string_view text);

    Origin origin() const { return origin_; }
    const std::string& name() const { return name_; }
    const std::string& text() const { return text_; }

    /// Lines count from 1.
    std::size_t lines() const { return line_starts_.size(); }
    std::size_t line_at(std::size_t offset) const;
    std::size_t line_start(std::size_t line) const { return line_starts_[line - 1]; }
    std::string_view line_text(std::size_t line) const;

    /// A path written in this source, as seen from the working directory.
    std::string resolve(const std::string& path) const;

private:
    Origin origin_;
    std::string name_;
    std::string text_;
    std::vector<std::size_t> line_starts_;
};

/// A stretch of a Source, in bytes. False when it points nowhere.
struct Position {
    const Source* source = nullptr;
    std::uint32_t offset = 0;
    std::uint32_t length = 0;

    Position() = default;
    Position(const Source& in, std::size_t start, std::size_t bytes)
        : source(&in), offset(static_cast<std::uint32_t>(start)), length(static_cast<std::uint32_t>(bytes)) {}

    explicit operator bool() const { return source != nullptr; }
    bool operator==(const Position&) const = default;

    std::size_t line() const { return source->line_at(offset); }
    /// Counts characters, from 1.
    std::size_t column() const;
    /// This position if the user wrote it, else `other`.
    Position or_else(Position other) const {
        return source && source->origin() != Source::Origin::built_in ? *this : other;
    }
};

}  // namespace mazepress
