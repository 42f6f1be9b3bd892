#include "compiler/pipeline/5_press/preflight.hpp"

#include <fmt/format.h>

#include "compiler/foundation/words/words.hpp"
#include "compiler/graphics/document/painter.hpp"
#include "compiler/pipeline/4_layout/book/binding.hpp"

namespace mazepress {
namespace {

constexpr double preflight_rounding = 1e-6;
constexpr double trim_tolerance = 0.01 * inch + preflight_rounding;
constexpr double none_seen = 1e9;  ///< The least of no lengths at all.

/// The extremes of a document's ink.
class Ink final : public Surveyor {
public:
    explicit Ink(const Document& document) {
        for (const Page& page : document.pages) {
            blank_run_ = page.inlays.empty() ? blank_run_ + 1 : 0;
            paint(page.drawing, *this);
            if (blank_run_ > 0) ++blank_pages;
            longest_blank_run = std::max(longest_blank_run, blank_run_);
        }
    }

    void stroke(const Stroke& stroke) override {
        thinnest_line = std::min(thinnest_line, stroke.width * frame().scale());
        note(stroke.colour);
    }
    void text(const Text& text) override {
        smallest_text = std::min(smallest_text, text.size * frame().scale());
        note(text.colour);
    }
    void fill(const Fill& fill) override { note(fill.colour); }
    void picture(const Picture& /*picture*/) override { blank_run_ = 0; }

    double smallest_text = none_seen;
    double thinnest_line = none_seen;
    double lightest = 0;  ///< The lightest colour other than white.
    int longest_blank_run = 0;
    std::size_t blank_pages = 0;

private:
    void note(const Colour& colour) {
        if (colour != white) lightest = std::max(lightest, colour.lightness());
        blank_run_ = 0;
    }

    int blank_run_ = 0;
};

bool holds(Size outer, Size inner) {
    return inner.width <= outer.width + trim_tolerance && inner.height <= outer.height + trim_tolerance;
}

class Inspector {
public:
    Inspector(const Manifest& manifest, const Document& document, Diagnostics& diagnostics)
        : manifest_(manifest),
          pack_(manifest.pack),
          printer_(pack_.printer->value()),
          document_(document),
          diagnostics_(diagnostics),
          trim_(document.pages.front().size),
          pages_(static_cast<int>(document.pages.size())) {}

    Preflight inspect() && {
        constexpr std::array stocks{"white paper", "cream paper", "colour", "premium colour"};
        result_.printer =
            fmt::format("{}, {}", printer_.name, stocks.at(static_cast<std::size_t>(*pack_.stock)));
        check_trim();
        if (*pack_.bleed) note("page with bleed", in_inches(document_.pages.front().paper().size()));
        check_page_count();
        note_margins();
        check_ink();
        if (!printer_.advice.empty())
            diagnostics_.note(pack_.printer.at, printer_.advice, "read its content rules before you upload");
        if (const auto spine = printer_.spine(*pack_.stock, document_.pages.size())) note_cover(*spine);
        return std::move(result_);
    }

private:
    void note(std::string subject, std::string found, std::string rule = "") {
        result_.findings.push_back({std::move(subject), std::move(found), std::move(rule)});
    }

    void check(bool met, std::string subject, std::string found, std::string rule, Position at,
               std::string hint) {
        if (!met) {
            diagnostics_.error(
                at.or_else(pack_.printer.at),
                fmt::format("{}: {} needs {}, and this book has {}", subject, printer_.name, rule, found),
                std::move(hint));
        }
        result_.findings.push_back({std::move(subject), std::move(found), std::move(rule), met});
    }

    void check_trim() {
        if (!printer_.smallest_trim || !printer_.largest_trim) return check_stocked_trim();
        check(holds(trim_, *printer_.smallest_trim) && holds(*printer_.largest_trim, trim_), "trim size",
              in_inches(trim_),
              fmt::format("{} to {}", in_inches(*printer_.smallest_trim), in_inches(*printer_.largest_trim)),
              manifest_.sheets.front().page.paper.at,
              "use a trim such as 'paper: 6x9in' or 'paper: 8.5x11in'");
    }

    void check_stocked_trim() {
        const std::optional<ByStock<Size>>& custom = printer_.largest_custom_trim;
        std::vector<Size> stocked = printer_.stocked_trims;
        if (custom && *pack_.stock == Stock::cream)
            std::erase_if(stocked, [&](Size size) { return !holds(custom->cream, size); });
        const Size nearest = std::ranges::min(stocked, {}, [&](Size size) {
            return length({size.width - trim_.width, size.height - trim_.height});
        });
        const bool is_custom =
            custom && holds(trim_, printer_.smallest_custom_trim) && holds((*custom)[*pack_.stock], trim_);
        const bool is_stocked = holds(nearest, trim_) && holds(trim_, nearest);
        note("trim size", in_inches(trim_),
             custom ? "on the printer's list, or a custom trim" : "on the printer's list");
        if (is_stocked || is_custom) return;
        result_.findings.back().is_met = false;
        diagnostics_.warning(
            manifest_.sheets.front().page.paper.at.or_else(pack_.printer.at),
            fmt::format("trim size: {} does not list {}{}", printer_.name, in_inches(trim_),
                        *pack_.stock == Stock::cream ? " on cream" : ""),
            fmt::format("the nearest that it lists is 'paper: {}x{}in'", decimal(nearest.width / inch, 3),
                        decimal(nearest.height / inch, 3)));
    }

    /// A custom trim takes the limit of the smallest listed one that holds it.
    int most_pages() const {
        const Trim* nearest = nullptr;
        const auto area = [](const Trim& trim) { return trim.size.width * trim.size.height; };
        for (const Trim& trim : printer_.trims) {
            if (holds(trim.size, trim_) && (!nearest || area(trim) < area(*nearest))) nearest = &trim;
        }
        return (nearest ? nearest->most_pages : printer_.most_pages)[*pack_.stock];
    }

    void check_page_count() {
        const bool too_few = pages_ < printer_.least_pages[*pack_.stock];
        check(!too_few && pages_ <= most_pages(), "page count", counted(document_.pages.size(), "page"),
              fmt::format("{} to {} pages", printer_.least_pages[*pack_.stock], most_pages()), {},
              too_few ? "add mazes or front matter, or set 'blank_backs: yes'"
                      : "remove mazes, or put more mazes or keys on a page");
    }

    void note_margins() {
        double inside = none_seen;
        double others = none_seen;
        for (const Sheet& sheet : manifest_.sheets) {
            const Margins margins = bound_margins(pack_, sheet, document_.pages.size());
            inside = std::min(inside, margins.left);
            others = std::min({others, margins.top, margins.right, margins.bottom});
        }
        note("inside margin", inches(inside),
             "at least " + inches(printer_.inside_margin(document_.pages.size())));
        note("other margins", inches(others),
             "at least " + inches(std::max(printer_.margin, *pack_.bleed ? printer_.margin_with_bleed : 0)));
    }

    void check_ink() {
        const Ink ink(document_);
        const Position smallest_type = std::ranges::min(manifest_.sheets, {}, [](const Sheet& sheet) {
                                           return *sheet.look.style.font_size;
                                       }).look.style.font_size.at;
        const auto check_least = [&](const char* subject, double found, double least, const char* unit,
                                     Position at, const char* hint) {
            check(found >= least - preflight_rounding, subject, decimal(found) + unit,
                  least > 0 ? "at least " + decimal(least) + unit : "", at, hint);
        };
        if (ink.smallest_text < none_seen) {
            check_least("smallest text", ink.smallest_text / point, printer_.least_text / point, " pt",
                        smallest_type, "raise 'font_size'");
        }
        check_least("thinnest line", ink.thinnest_line, printer_.least_line, " mm", {}, "raise 'wall'");
        if (pack_.prints_black_only())
            check_least("lightest grey", 100 * (1 - ink.lightest), printer_.least_tint.as_percent(), "%", {},
                        "");
        if (printer_.many_blank_pages &&
            ink.blank_pages > printer_.many_blank_pages.of(document_.pages.size())) {
            diagnostics_.note(
                pack_.printer.at,
                fmt::format(
                    "{} of this book's {} pages are blank, and {} may refuse a book with many blank pages",
                    ink.blank_pages, pages_, printer_.name),
                pack_.blank_backs ? "set 'blank_backs: no'" : "add mazes, or use less front matter");
        }
        if (const auto most = printer_.most_blank_pages_in_a_row) {
            check(ink.longest_blank_run <= *most, "blank pages in a row",
                  std::to_string(ink.longest_blank_run), fmt::format("at most {}", *most), {}, "");
        }
    }

    void note_cover(double spine) {
        result_.spine = spine;
        result_.cover = {2 * (trim_.width + printer_.bleed) + spine, trim_.height + 2 * printer_.bleed};
        note("spine", fmt::format("{} ({} mm)", inches(spine), decimal(spine)),
             pages_ < printer_.spine_text_from_pages
                 ? fmt::format("no spine text under {} pages", printer_.spine_text_from_pages)
                 : "");
        note("full cover",
             fmt::format("{} ({} x {} mm)", in_inches(result_.cover), decimal(result_.cover.width),
                         decimal(result_.cover.height)),
             fmt::format("with {} of bleed all round", inches(printer_.bleed)));
    }

    const Manifest& manifest_;
    const Pack& pack_;
    const Printer& printer_;
    const Document& document_;
    Diagnostics& diagnostics_;
    Size trim_;
    int pages_;
    Preflight result_;
};

}  // namespace

std::string inches(double millimetres) {
    return decimal(millimetres / inch, 3) + " in";
}

Preflight inspect(const Manifest& manifest, const Document& document, Diagnostics& diagnostics) {
    return Inspector(manifest, document, diagnostics).inspect();
}

}  // namespace mazepress
