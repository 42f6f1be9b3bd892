#include "compiler/pipeline/4_layout/book/binding.hpp"

namespace mazepress {

bool has_facing_pages(const Pack& pack, const Sheet& sheet) {
    return pack.facing_pages || *pack.printer || *pack.booklet || sheet.page.gutter > 0;
}

Bleed bleed_of(const Pack& pack, std::size_t page) {
    if (!*pack.bleed) return {};
    const std::optional<Printer>& printer = *pack.printer;
    const double depth = printer ? printer->bleed : usual_bleed;
    Bleed bleed{depth, depth, depth, depth};
    if (printer && !printer->bleeds_at_binding)
        (lies_on_the_right(pack, page) ? bleed.left : bleed.right) = 0;
    return bleed;
}

Margins bound_margins(const Pack& pack, const Sheet& sheet, std::size_t pages) {
    Margins margins = *sheet.page.margin;
    margins.left += sheet.page.gutter;
    if (const std::optional<Printer>& printer = *pack.printer) {
        for (double* side : {&margins.top, &margins.right, &margins.bottom}) {
            *side = std::max({*side, printer->margin, *pack.bleed ? printer->margin_with_bleed : 0});
        }
        margins.left = std::max(margins.left, printer->inside_margin(pages));
    }
    return margins;
}

Box content_box(const Pack& pack, const Sheet& sheet, std::size_t page, std::size_t pages) {
    Margins margins = bound_margins(pack, sheet, pages);
    if (has_facing_pages(pack, sheet) && !lies_on_the_right(pack, page))
        std::swap(margins.left, margins.right);
    const Box box{margins.left, margins.top, sheet.page.size().width - margins.right,
                  sheet.page.size().height - margins.bottom};
    // A printer's checker rounds, and must find the ink inside the margin, not on it.
    constexpr double for_rounding = 0.1;
    return *pack.printer ? box.grown(-for_rounding) : box;
}

}  // namespace mazepress
