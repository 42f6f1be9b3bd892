#pragma once

#include "compiler/foundation/diagnostics/message.hpp"
#include "compiler/foundation/diagnostics/setting.hpp"
#include "core/geometry/geometry.hpp"
#include "core/geometry/units.hpp"

namespace mazepress {

/// "6 x 9 in".
Message in_inches(Size size);

struct Paper {
    Size size{8.5 * inch, 11 * inch};
    std::string name = "letter";
};

enum class Orientation { as_written, portrait, landscape };

struct Margins {
    double top = inch / 2;
    double right = inch / 2;
    double bottom = inch / 2;
    double left = inch / 2;
    bool operator==(const Margins&) const = default;
};

/// A sheet's paper, and how it is shared out. It decides a maze only where the grid is sized from the page.
struct PageSetup {
    Setting<Paper> paper;
    Orientation orientation = Orientation::as_written;
    Setting<Margins> margin;
    double gutter = 0;
    int mazes_per_page = 1;
    Setting<int> answers_per_page;

    Size size() const;

    /// The longer side of a gate's picture, where there is room for it.
    double picture_side() const;
    int keys_per_page() const { return answers_per_page.given() ? *answers_per_page : mazes_per_page; }
    bool places_keys_like(const PageSetup& other) const;
    bool has_paper_of(const PageSetup& other) const;  ///< Either way up.
};

}  // namespace mazepress
