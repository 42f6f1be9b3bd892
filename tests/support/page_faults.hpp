#pragma once

#include "compiler/graphics/document/painter.hpp"
#include "compiler/pipeline/compilation.hpp"

namespace mazepress::testing {

/// A page's items, in the page's own coordinates. A group that scales its drawing is a picture.
struct Inventory : Surveyor {
    explicit Inventory(const Page& page) { paint(page.drawing, *this); }

    void stroke(const Stroke& stroke) final;
    void fill(const Fill& fill) final;
    void text(const Text& text) final;
    void picture(const Picture& picture) final;
    bool begin_group(const Group& group) final;

    std::vector<Box> pictures() const;

    std::vector<Stroke> paths;
    std::vector<Box> rules;     ///< The bounds of plain lines and fills, such as markers.
    std::vector<Box> backings;  ///< White discs.
    std::vector<std::pair<Box, std::string>> solids;
};

double distance(const Box& box, Point at);

/// Describes an item that crosses a margin, or lies over a wall, an arrow, text or a picture. Empty if none
/// does.
std::string fault_of(const Page& page, const Compilation& compiled, const Box& allowed);

/// The same for a page of scenes, where things are meant to overlap. Only its words must keep apart.
std::string fault_of_words(const Page& page, const Box& allowed);

}  // namespace mazepress::testing
