#include "compiler/layout/layout.hpp"

#include "compiler/layout/book/binding.hpp"
#include "compiler/layout/canvas/phrases.hpp"
#include "compiler/layout/page/display_pages.hpp"
#include "compiler/layout/page/maze_page.hpp"
#include "compiler/press/booklet.hpp"
#include "compiler/words/blanks.hpp"

namespace mazepress {
namespace {

class PageDrawer {
public:
    PageDrawer(const Pack& pack, const Volume& volume, Typefaces& typefaces, const Workers& workers)
        : pack_(pack), volume_(volume), typefaces_(typefaces), workers_(workers) {}

    /// Draws either the key pages or all the others.
    void draw(const PageSpecs& specs, bool keys, std::vector<Page>& pages) {
        pages.resize(specs.size());
        std::vector<std::vector<Finding>> findings(specs.size());
        workers_.for_each(keys ? "laying out keys" : "laying out", specs.size(), [&](std::size_t page) {
            const PageSpec& spec = specs[page];
            if ((spec.kind == PageKind::keys) != keys) return;
            Canvas canvas(pack_, *spec.sheet, typefaces_);
            try {
                if (spec.kind != PageKind::blank) draw_page(canvas, spec, page, specs.size());
            } catch (const Problem& problem) {
                canvas.report(*spec.sheet, "room", problem.diagnostic());
            }
            pages[page] = std::move(canvas.page);
            findings[page] = std::move(canvas.findings);
        });
        for (std::vector<Finding>& on_page : findings) {
            std::ranges::move(on_page, std::back_inserter(findings_));
        }
    }

    /// Says each thing once for a sheet, at its most severe. True if none was an error.
    bool report(Diagnostics& diagnostics) {
        std::ranges::stable_sort(findings_, {},
                                 [](const Finding& finding) { return finding.diagnostic.severity; });
        std::set<std::pair<const Sheet*, std::string_view>> said;
        return diagnostics.attempt([&] {
            for (Finding& finding : std::exchange(findings_, {})) {
                if (finding.topic.empty() || said.emplace(finding.sheet, finding.topic).second) {
                    diagnostics.add(std::move(finding.diagnostic));
                }
            }
        });
    }

private:
    void draw_page(Canvas& canvas, const PageSpec& spec, std::size_t page, std::size_t pages) const {
        PagePlace place{page, content_box(pack_, *spec.sheet, page, pages), canvas.trailing_side()};
        if (has_facing_pages(pack_, *spec.sheet)) {
            place.outer_side = is_recto(page) ? Align::right : Align::left;
        }
        if (place.content.width() <= 0 || place.content.height() <= 0) canvas.fail_for_room("a maze");
        const bool has_mazes = spec.kind == PageKind::puzzles || spec.kind == PageKind::keys;
        (has_mazes ? draw_maze_page : draw_display_page)(canvas, spec, place, volume_);
    }

    const Pack& pack_;
    const Volume& volume_;
    Typefaces& typefaces_;
    const Workers& workers_;
    std::vector<Finding> findings_;
};

Document document_for(const Pack& pack, const Plan& plan, const PageSpecs& specs) {
    Document document;
    document.title = name_of(pack)->empty() ? *title_of(pack, plan.mazes.front()) : *pack.title;
    document.author = *pack.author;
    document.language = pack.language.code;
    document.bookmarks = bookmarks_of(find_sections(pack, plan, specs));
    return document;
}

void note_pages(const PageSpecs& specs, std::vector<MazePlace>& places) {
    for (std::size_t page = 0; page < specs.size(); ++page) {
        for (const std::size_t maze : specs[page].mazes) {
            if (specs[page].kind == PageKind::puzzles) places[maze].page = page;
            if (specs[page].kind == PageKind::keys) places[maze].key_page = page;
        }
    }
}

void make_booklet(Layout& layout) {
    const auto move = [&](std::size_t& page, Fit& fit) {
        const BookletSlot slot =
            booklet_slot(page, layout.document.pages.size(), layout.document.pages.front().size);
        page = slot.side;
        fit.box = fit.box.moved(slot.offset);
    };
    for (MazePlace& place : layout.places) {
        move(place.page, place.puzzle);
        if (place.key_page && !layout.answers) move(*place.key_page, place.key);
    }
    impose_booklet(layout.document);
}

}  // namespace

Layout lay_out(const Manifest& manifest, const Plan& plan, const std::vector<CarvedMaze>& mazes,
               Typefaces& typefaces, const Workers& workers, Diagnostics& diagnostics) {
    const Pack& pack = manifest.pack;
    PageSpecs body = order_body(pack, plan);
    std::optional<Contents> contents;
    if (pack.listed_at(FrontPage::contents)) {
        contents.emplace(pack, manifest.sheets.front(), find_sections(pack, plan, body), typefaces);
    }
    PageSpecs pages = order_front_matter(pack, plan, contents ? contents->pages() : 0);
    const std::size_t body_start = pages.size();
    std::ranges::move(body, std::back_inserter(pages));
    complete_last_leaf(pack, pages);
    const PageSpecs answer_pages = order_answer_file(pack, plan);

    Layout layout;
    layout.document = document_for(pack, plan, pages);
    layout.places.resize(mazes.size());
    note_pages(pages, layout.places);
    note_pages(answer_pages, layout.places);

    const Volume volume{mazes, layout.places, contents ? &*contents : nullptr, body_start};
    PageDrawer drawer(pack, volume, typefaces, workers);
    drawer.draw(pages, false, layout.document.pages);
    if (!drawer.report(diagnostics)) return layout;
    drawer.draw(pages, true, layout.document.pages);
    if (!answer_pages.empty()) {
        layout.answers = document_for(pack, plan, answer_pages);
        layout.answers->title = fill_in(*pack.word(Label::answer), {{"title", layout.document.title}});
        for (const bool keys : {false, true}) drawer.draw(answer_pages, keys, layout.answers->pages);
    }
    if (!drawer.report(diagnostics)) return layout;

    if (*pack.printer) layout.preflight = prepare_for_printer(manifest, layout.document, diagnostics);
    if (*pack.booklet) make_booklet(layout);
    return layout;
}

}  // namespace mazepress
