#include "compiler/manifest/manifest.hpp"

namespace mazepress {

std::size_t Sheet::mazes_each() const {
    if (mazes.given()) return static_cast<std::size_t>(*mazes);
    if (!pages.given() && maze.kinds->one_maze_each) return maze.kinds->in_turn.size();
    return static_cast<std::size_t>(*pages) * static_cast<std::size_t>(page.mazes_per_page);
}

const Setting<std::string>& Pack::word(Label label) const {
    const auto own = own_words.find(label);
    return own == own_words.end() ? language.words.at(label) : own->second;
}

const Setting<std::string>& Pack::title_pattern(const Sheet& sheet) const {
    if (sheet.title.given()) return sheet.title;
    return sheet_title.given() ? sheet_title : word(Label::maze);
}

Position Pack::listed_at(FrontPage page) const {
    const auto found = std::ranges::find(front_matter, page, &Setting<FrontPage>::value);
    return found == front_matter.end() ? Position() : found->at;
}

}  // namespace mazepress
