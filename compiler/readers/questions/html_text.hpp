#pragma once

#include <string>

namespace mazepress {

/// What a browser would show of a cell, on one line.
struct ShownText {
    std::string text;
    bool has_picture = false;
};

/// For a cell that is known to be HTML. This is the only place that knows Gumbo.
ShownText shown_html(const std::string& html);

/// For a cell that may be. Its tags count only if they are used as tags, so "a<b" and "What does <b> do?"
/// stay.
ShownText shown_if_html(const std::string& text);

}  // namespace mazepress
