#include "compiler/pipeline/4_layout/cover/panels.hpp"

#include "compiler/pipeline/4_layout/book/binding.hpp"

namespace mazepress {
namespace {

// What one page of book paper adds to a spine, in millimetres.
constexpr double usual_thickness = 0.057;
constexpr double least_thickness = 0.04;
constexpr double most_thickness = 0.09;

/// The rules for a book that has no printer.
Printer usual_rules(const Pack& pack) {
    Printer rules;
    rules.bleed = *pack.bleed ? usual_bleed : 0;
    rules.spine_clearance = inch / 16;
    rules.cover_margin = inch / 4;
    rules.barcode = {2 * inch, 1.2 * inch};
    rules.barcode_clearance = inch / 4;
    return rules;
}

double spine_for(const Pack& pack, std::size_t pages, Diagnostics& diagnostics) {
    const Setting<double>& given = pack.cover.value().spine;
    const std::optional<Printer>& printer = *pack.printer;
    const auto count = static_cast<double>(pages);
    if (const std::optional<double> spine = printer ? printer->spine(*pack.stock, pages) : std::nullopt) {
        if (given.given()) diagnostics.note(given.at, "spine-not-used"_msg(printer->name));
        return *spine;
    }
    if (given.given()) {
        constexpr double for_the_cover_itself = 2;
        if (printer &&
            (*given < least_thickness * count || *given > most_thickness * count + for_the_cover_itself))
            diagnostics.warning(given.at, "spine-unlikely"_msg(*given, pages));
        return *given;
    }
    if (printer) throw Problem(pack.cover->at, "spine-needed"_msg(printer->name, pages));
    if (*pack.booklet) return 0;
    diagnostics.note(pack.cover->at, "spine-guessed"_msg(usual_thickness * count));
    return usual_thickness * count;
}

}  // namespace

Box CoverPanels::whole_front() const {
    Box whole = front.inset(0, -bleed);
    if (front.left < back.left) {
        whole.left -= bleed;
    } else {
        whole.right += bleed;
    }
    return whole;
}

CoverPanels panels_for(const Pack& pack, Size trim, std::size_t pages, Diagnostics& diagnostics) {
    const double spine = spine_for(pack, pages, diagnostics);
    const Box left{0, 0, trim.width, trim.height};
    const Box right = left.moved({trim.width + spine, 0});
    const bool is_mirrored = pack.is_bound_on_the_right();
    CoverPanels panels{
        is_mirrored ? right : left, {left.right, 0, right.left, trim.height}, is_mirrored ? left : right};

    const Printer rules = pack.printer->value_or(usual_rules(pack));
    panels.bleed = rules.bleed;
    panels.margin = rules.cover_margin;
    if (std::cmp_greater_equal(pages, rules.spine_text_from_pages))
        panels.spine_text_room = std::max(0.0, spine - 2 * rules.spine_clearance);
    if (*pack.printer || !pack.isbn->empty()) {
        const Box inner = panels.back.grown(-rules.barcode_clearance);
        const double x = is_mirrored ? inner.left : inner.right - rules.barcode.width;
        panels.barcode = {x, inner.bottom - rules.barcode.height, x + rules.barcode.width, inner.bottom};
    }
    return panels;
}

}  // namespace mazepress
