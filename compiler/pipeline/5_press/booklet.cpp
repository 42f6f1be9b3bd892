#include <cassert>

#include "compiler/pipeline/5_press/press.hpp"

namespace mazepress {
namespace {

class Imposition {
public:
    explicit Imposition(const Document& document)
        : pages_(document.pages.size()),
          size_(document.pages.front().size),
          is_mirrored_(document.opens_leftwards) {}

    std::size_t side_of(std::size_t page) const { return std::min(page, pages_ - 1 - page); }
    Point offset_of(std::size_t page) const { return {(page % 2 == 0) != is_mirrored_ ? size_.width : 0, 0}; }

    std::vector<Page> sides_of(std::vector<Page> pages) const {
        std::vector<Page> sides(pages_ / 2, Page{{2 * size_.width, size_.height}});
        for (std::size_t index = 0; index < pages_; ++index) {
            Page& side = sides[side_of(index)];
            side.drawing.items.emplace_back(
                Group{std::make_shared<const Drawing>(std::move(pages[index].drawing)),
                      Transform::moving(offset_of(index))});
            if (side.notice.empty()) side.notice = pages[index].notice;
            for (Inlay inlay : pages[index].inlays) {
                inlay.box = inlay.box.moved(offset_of(index));
                inlay.window = inlay.window.moved(offset_of(index));
                inlay.stand_in = std::make_shared<const Drawing>(
                    Drawing{{Group{inlay.stand_in, Transform::moving(offset_of(index))}}});
                side.inlays.push_back(std::move(inlay));
            }
            for (const PageLink& link : pages[index].links) {
                side.links.push_back({link.area.moved(offset_of(index)), side_of(link.page)});
            }
        }
        return sides;
    }

    void move(std::vector<Bookmark>& bookmarks) const {
        for (Bookmark& bookmark : bookmarks) {
            bookmark.page = side_of(bookmark.page);
            move(bookmark.children);
        }
    }

    void move(std::size_t& page, Fit& fit) const {
        fit.box = fit.box.moved(offset_of(page));
        page = side_of(page);
    }

private:
    std::size_t pages_;
    Size size_;
    bool is_mirrored_;
};

}  // namespace

Layout imposed_as_booklet(Layout layout) {
    Document& pack = layout.outputs.front().document;
    assert(pack.pages.size() % pages_to_a_folded_sheet == 0);
    const Imposition imposition(pack);
    pack.pages = imposition.sides_of(std::move(pack.pages));
    pack.pages_are_folios = false;
    const Size side = pack.pages.front().size;
    pack.flip = side.width > side.height ? Flip::on_short_edge : Flip::on_long_edge;
    imposition.move(pack.bookmarks);
    for (MazePlace& place : layout.places) {
        imposition.move(place.page, place.puzzle);
        if (place.key_page && !layout.find(Part::answers)) imposition.move(*place.key_page, place.key);
    }
    return layout;
}

}  // namespace mazepress
