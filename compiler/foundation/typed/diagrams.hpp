// Pictures as a teacher types them in a question, such as (clock 2:45). docs/reference/maths.md lists them.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace mazepress {

/// One picture. A typed one may give several, as (dice 3 + 4) does.
struct Diagram {
    enum class Kind {
        picture,    ///< Its text names one of the library's, or a file.
        rows,       ///< Each number is how many its row has of the picture that its text names.
        sign,       ///< A short text that stands between two pictures.
        die,        ///< The spots.
        ten_frame,  ///< The counters, and then 1 if they are laid in pairs.
        blocks,     ///< A number under a hundred, in tens and ones.
        coin,       ///< Its text is its value.
        note,
        clock,  ///< The hour and the minute.
        pie,    ///< The shaded parts, and all the parts.
        bar,
        shape,  ///< The corners, or 0 if it is round; then which of its looks it has, from 0. Its text is its
                ///< name.
        // Each of these has a text for each number, to write beside that side or in that angle.
        rectangle,       ///< The width and the height.
        right_triangle,  ///< The base, the height and perhaps the slope.
        l_shape,         ///< The width and the height, and then the short sides at the top and the right.
        angles,          ///< They lie side by side round one point.
        triangle_angles,
    };
    Kind kind;
    std::vector<int> numbers{};
    std::vector<std::string> texts{};
};

/// A text, with its pictures taken out of it.
struct Pictured {
    std::string above;
    std::vector<Diagram> diagrams{};
    std::string below{};
    std::vector<std::string> spoilt{};  ///< What looks like a picture but is none, and so stays in the text.
};

/// True if the name, or the emoji, is that of a picture.
using IsPicture = std::function<bool(std::string_view name)>;

Pictured read_diagrams(std::string_view text, const IsPicture& is_picture);

/// The same, with every name taken for a picture's.
Pictured read_diagrams(std::string_view text);

}  // namespace mazepress
