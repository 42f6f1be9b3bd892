#include "compiler/pipeline/5_press/press.hpp"

namespace mazepress {
namespace {

/// Maps a page's index in the whole file to its index in the excerpt.
using PageMoves = std::map<std::size_t, std::size_t>;

/// The bookmarks whose sections have a page that is kept. The last section stops before page `end`.
std::vector<Bookmark> kept_bookmarks(const std::vector<Bookmark>& bookmarks, const PageMoves& moves,
                                     std::size_t end) {
    std::vector<Bookmark> kept;
    for (std::size_t index = 0; index < bookmarks.size(); ++index) {
        const Bookmark& one = bookmarks[index];
        const std::size_t next =
            index + 1 < bookmarks.size() ? std::max(bookmarks[index + 1].page, one.page + 1) : end;
        const auto first = moves.lower_bound(one.page);
        if (first != moves.end() && first->first < next)
            kept.push_back({one.title, first->second, kept_bookmarks(one.children, moves, next)});
    }
    return kept;
}

/// Keeps the pages that are keys of `moves`, fills in their new indexes, and pads to a `multiple` of pages.
void keep_pages(Document& document, PageMoves& moves, const Pack& pack, std::size_t multiple) {
    std::vector<Page> pages;
    std::optional<std::size_t> last;
    for (auto& [from, to] : moves) {
        const bool shared_a_leaf = last && from % 2 == 1 && *last + 1 == from;
        if ((pack.duplex || pack.blank_backs) && pages.size() % 2 == 1 && !shared_a_leaf)
            pages.push_back({.size = pages.back().size, .bleed = pages.back().bleed});
        to = pages.size();
        pages.push_back(std::move(document.pages[from]));
        last = from;
    }
    while (pages.size() % multiple != 0)
        pages.push_back({.size = pages.back().size, .bleed = pages.back().bleed});
    for (Page& page : pages) {
        std::erase_if(page.links, [&](const PageLink& link) { return !moves.contains(link.page); });
        for (PageLink& link : page.links) link.page = moves.at(link.page);
    }
    document.bookmarks = kept_bookmarks(document.bookmarks, moves, document.pages.size());
    document.pages = std::move(pages);
    document.pages_are_folios = false;
}

}  // namespace

Layout excerpt_of(Layout whole, const std::vector<bool>& chosen, ChapterOpenings openings, const Pack& pack) {
    std::erase_if(whole.outputs, [](const Output& output) { return output.part == Part::cover; });
    std::vector<PageMoves> moves(whole.outputs.size());
    PageMoves& puzzles = moves.front();
    PageMoves& keys = moves.back();
    Layout excerpt;
    for (std::size_t index = 0; index < chosen.size(); ++index) {
        if (!chosen[index]) continue;
        const MazePlace& place = excerpt.places.emplace_back(whole.places[index]);
        puzzles.try_emplace(place.page);
        if (place.key_page) keys.try_emplace(*place.key_page);
        if (place.chapter_page && openings == ChapterOpenings::kept) puzzles.try_emplace(*place.chapter_page);
    }
    for (std::size_t index = 0; index < moves.size(); ++index) {
        if (moves[index].empty()) continue;
        const std::size_t multiple = index == 0 && *pack.booklet ? pages_to_a_folded_sheet : 1;
        keep_pages(whole.outputs[index].document, moves[index], pack, multiple);
        excerpt.outputs.push_back(std::move(whole.outputs[index]));
    }
    for (MazePlace& place : excerpt.places) {
        place.page = puzzles.at(place.page);
        if (place.key_page) place.key_page = keys.at(*place.key_page);
    }
    return excerpt;
}

}  // namespace mazepress
