#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace mazepress {

/// A PDF may list its objects' places in streams whose fields have any width, and some programs write eight
/// bytes. PoDoFo refuses more than four. So it is shown a file that says four, and is given rows to match.
class WideIndexes {
public:
    explicit WideIndexes(std::string_view file);

    /// The file with its widths changed to four or less. Every object keeps its offset.
    std::string_view file_to_parse() const { return changed_.empty() ? original_ : changed_; }

    /// The unpacked rows of the stream whose dictionary starts at `offset`, or none if they need no change.
    std::optional<std::string> narrowed(std::size_t offset, std::string_view rows) const;

private:
    struct Index {
        std::size_t start;  ///< The offset of its dictionary in the file.
        std::size_t end;
        std::array<std::size_t, 3> widths{};
    };

    void note(Index index);

    std::string_view original_;
    std::string changed_;
    std::vector<Index> wide_;  ///< In the file's order.
};

}  // namespace mazepress
