#pragma once

#include <shared_mutex>
#include <unordered_map>

#include "compiler/graphics/text/font_library.hpp"
#include "compiler/graphics/text/line.hpp"

namespace mazepress {

enum class Direction { left_to_right, right_to_left };

/// The direction of the text's first letter, not counting any part that is isolated().
Direction direction_of(std::string_view text);

/// A font with its fallbacks. It shapes each word once, and must outlive its Lines. Safe to share between
/// threads.
class Typeface {
public:
    Typeface(const Font& font, Weight weight, FontLibrary& library)
        : font_(font), weight_(weight), library_(library) {}

    /// Shapes one line. Mixed directions are put in order by the Unicode bidirectional algorithm.
    Line shape(std::string_view text, Direction base);

private:
    struct Hash : std::hash<std::string_view> {
        using is_transparent = void;
    };
    using Words = std::unordered_map<std::string, std::vector<Run>, Hash, std::equal_to<>>;

    const std::vector<Run>& word(std::string_view text, Direction direction);
    void append(Line& line, std::string_view text, Direction direction);

    const Font& font_;
    Weight weight_;
    FontLibrary& library_;
    std::shared_mutex lock_;
    std::array<Words, 2> words_;  ///< The words shaped so far, for each Direction.
};

/// Shapes text of one direction, in `font` as far as it has the characters and in fallback fonts beyond that.
/// The runs come back from left to right.
std::vector<Run> shape_word(std::string_view word, Direction direction, const Font& font, Weight weight,
                            FontLibrary& library);

}  // namespace mazepress
