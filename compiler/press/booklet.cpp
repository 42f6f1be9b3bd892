#include "compiler/press/booklet.hpp"

namespace mazepress {
namespace {

void renumber(std::vector<Bookmark>& bookmarks, std::size_t pages) {
    for (Bookmark& bookmark : bookmarks) {
        bookmark.page = booklet_slot(bookmark.page, pages, {}).side;
        renumber(bookmark.children, pages);
    }
}

template <class Item, class Shift>
void move_over(std::vector<Item>& from, std::vector<Item>& to, Shift shift) {
    for (Item& item : from) shift(to.emplace_back(std::move(item)));
}

}  // namespace

BookletSlot booklet_slot(std::size_t page, std::size_t pages, Size size) {
    return {std::min(page, pages - 1 - page), {page % 2 == 0 ? size.width : 0, 0}};
}

void impose_booklet(Document& document) {
    const std::size_t pages = document.pages.size();
    const Size size = document.pages.front().size;
    std::vector<Page> sides(pages / 2, Page{{2 * size.width, size.height}});
    for (std::size_t index = 0; index < pages; ++index) {
        const BookletSlot slot = booklet_slot(index, pages, size);
        Page& page = document.pages[index];
        Page& side = sides[slot.side];
        move_over(page.pictures, side.pictures,
                  [&](Picture& picture) { picture.box = picture.box.moved(slot.offset); });
        move_over(page.strokes, side.strokes,
                  [&](Stroke& stroke) { stroke.placement.origin = stroke.placement.origin + slot.offset; });
        move_over(page.rules, side.rules, [&](Rule& rule) {
            std::tie(rule.from, rule.to) = std::pair(rule.from + slot.offset, rule.to + slot.offset);
        });
        move_over(page.texts, side.texts, [&](Text& text) { text.origin = text.origin + slot.offset; });
        move_over(page.links, side.links, [&](PageLink& link) {
            link = {link.area.moved(slot.offset), booklet_slot(link.page, pages, size).side};
        });
    }
    document.pages = std::move(sides);
    document.pages_are_folios = false;
    renumber(document.bookmarks, pages);
}

}  // namespace mazepress
