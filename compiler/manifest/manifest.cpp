#include "compiler/manifest/manifest.hpp"

#include "compiler/words/words.hpp"

namespace mazepress {

Size Sheet::page_size() const {
    const Size size = paper->size;
    const bool turn = size.width > size.height ? orientation == Orientation::portrait
                                               : orientation == Orientation::landscape;
    return turn ? Size{size.height, size.width} : size;
}

std::size_t Sheet::mazes_each() const {
    if (mazes.given()) return static_cast<std::size_t>(*mazes);
    const bool one_for_each_word = !pages.given() && *trail && (*trail)->kind == Trail::Kind::words;
    return one_for_each_word ? (*trail)->sequences.size() : static_cast<std::size_t>(*pages * mazes_per_page);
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

std::string in_inches(Size size) {
    return decimal(size.width / inch, 3) + " x " + decimal(size.height / inch, 3) + " in";
}

}  // namespace mazepress
