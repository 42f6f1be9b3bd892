#include "tests/support/printed_grid.hpp"

namespace mazepress::testing {

PrintedGrid::PrintedGrid(const Json& maze, const std::vector<Word>& words, Raster page)
    : box_(box_of(maze["box_mm"])), columns_(maze["columns"]), rows_(maze["rows"]), page_(std::move(page)) {
    std::vector<Word> in_order = words;
    std::ranges::stable_sort(in_order, {}, [](const Word& word) { return word.box.left; });
    for (const Word& word : in_order) {
        const Point at = word.box.centre();
        if (!box_.contains(Box::spanning(at, at))) continue;
        std::string& text = texts_[{static_cast<int>((at.x - box_.left) * columns_ / box_.width()),
                                    static_cast<int>((at.y - box_.top) * rows_ / box_.height())}];
        text.append(text.empty() ? "" : " ").append(word.text);
    }
}

Point PrintedGrid::centre_of(Cell cell) const {
    return box_.top_left() + Point{cell.first + 0.5, cell.second + 0.5} * (box_.width() / columns_);
}

bool PrintedGrid::is_shaded(Cell cell) const {
    return page_.darkest(centre_of(cell) + Point{0, 0.35 * box_.width() / columns_}) < 235;
}

std::vector<PrintedGrid::Cell> PrintedGrid::neighbours(Cell cell) const {
    const auto [x, y] = cell;
    std::vector<Cell> cells{{x + 1, y}, {x, y + 1}, {x - 1, y}, {x, y - 1}};
    std::erase_if(cells, [&](Cell one) {
        return one.first < 0 || one.second < 0 || one.first >= columns_ || one.second >= rows_;
    });
    return cells;
}

std::vector<PrintedGrid::Cell> PrintedGrid::ways_on(Cell cell, Cell behind) const {
    std::vector<Cell> ways = neighbours(cell);
    std::erase_if(ways, [&](Cell one) {
        return one == behind || page_.darkest(midpoint(centre_of(cell), centre_of(one)), 0.4) < 150;
    });
    return ways;
}

bool PrintedGrid::leads_out(Cell cell, Cell behind) const {
    return cell == finish() ||
           std::ranges::any_of(ways_on(cell, behind), [&](Cell next) { return leads_out(next, cell); });
}

std::vector<PrintedGrid> printed_grids(const Scratch& scratch, const Json& report) {
    const std::vector<std::vector<Word>> words = words_by_page(scratch);
    const std::vector<Raster> pages = render_all(scratch, 80);
    std::vector<PrintedGrid> grids;
    for (const Json& maze : report["mazes"]) {
        const std::size_t page = maze["page"].get<std::size_t>() - 1;
        grids.emplace_back(maze, words.at(page), pages.at(page));
    }
    return grids;
}

}  // namespace mazepress::testing
