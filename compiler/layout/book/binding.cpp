#include "compiler/layout/book/binding.hpp"

namespace mazepress {

bool has_facing_pages(const Pack& pack, const Sheet& sheet) {
    return pack.facing_pages || *pack.printer || *pack.booklet || sheet.page.gutter > 0;
}

Margins bound_margins(const Pack& pack, const Sheet& sheet, std::size_t pages) {
    Margins margins = *sheet.page.margin;
    margins.left += sheet.page.gutter;
    if (const std::optional<Printer>& printer = *pack.printer) {
        for (double* side : {&margins.top, &margins.right, &margins.bottom}) {
            *side = std::max(*side, printer->margin);
        }
        margins.left = std::max(margins.left, printer->inside_margin(pages));
    }
    return margins;
}

Box content_box(const Pack& pack, const Sheet& sheet, std::size_t page, std::size_t pages) {
    Margins margins = bound_margins(pack, sheet, pages);
    if (has_facing_pages(pack, sheet) && !is_recto(page)) std::swap(margins.left, margins.right);
    const Box box{margins.left, margins.top, sheet.page.size().width - margins.right,
                  sheet.page.size().height - margins.bottom};
    // A printer's checker rounds, and must find the ink inside the margin, not on it.
    return *pack.printer ? box.grown(-0.1) : box;
}

}  // namespace mazepress
