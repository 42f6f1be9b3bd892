#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace mazepress {

class Source;

/// A stretch of a Source, in bytes. It is false when it points nowhere.
struct Position {
    const Source* source = nullptr;
    std::uint32_t offset = 0;
    std::uint32_t length = 0;

    Position() = default;
    Position(const Source& in, std::size_t start, std::size_t bytes)
        : source(&in), offset(static_cast<std::uint32_t>(start)), length(static_cast<std::uint32_t>(bytes)) {}

    explicit operator bool() const { return source != nullptr; }
    bool operator==(const Position&) const = default;

    /// A position of no length at the very start stands for the file as a whole.
    bool is_whole_file() const { return offset == 0 && length == 0; }

    /// The line and the column count from 1, and the column counts characters. Both need a source.
    std::size_t line() const;
    std::size_t column() const;

    /// This position if the user wrote it. `other` if it points nowhere, or into a built-in file.
    Position or_else(Position other) const;
};

/// Text that messages can point into. It is UTF-8, and every kind of line ending becomes a line feed.
class Source {
public:
    enum class Origin { file, standard_input, command_line, built_in };

    Source(Origin origin, std::string name, std::string_view text, Position named_at = {});

    Origin origin() const { return origin_; }
    const std::string& name() const { return name_; }
    const std::string& text() const { return text_; }

    /// Where another source names this file, if one does.
    Position named_at() const { return named_at_; }

    /// Lines count from 1, and a line's text has no line feed.
    std::size_t lines() const { return line_starts_.size(); }
    std::size_t line_at(std::size_t offset) const;
    std::size_t line_start(std::size_t line) const { return line_starts_[line - 1]; }
    std::string_view line_text(std::size_t line) const;

    /// Turns a path that is written in this source into a path from the working directory.
    std::string resolve(const std::string& path) const;

private:
    Origin origin_;
    std::string name_;
    std::string text_;
    Position named_at_;
    std::vector<std::size_t> line_starts_;
};

}  // namespace mazepress
