#include "compiler/manifest/page_setup.hpp"

#include "compiler/words/words.hpp"

namespace mazepress {

Size PageSetup::size() const {
    const Size given = paper->size;
    const bool turn =
        orientation == (given.width > given.height ? Orientation::portrait : Orientation::landscape);
    return turn ? Size{given.height, given.width} : given;
}

bool PageSetup::places_keys_like(const PageSetup& other) const {
    return size() == other.size() && margin == other.margin && keys_per_page() == other.keys_per_page();
}

std::string in_inches(Size size) {
    return decimal(size.width / inch, 3) + " x " + decimal(size.height / inch, 3) + " in";
}

double PageSetup::picture_side() const {
    constexpr double lone_share = 0.095;
    constexpr double shared_share = 0.055;
    return std::min(size().width, size().height) * (mazes_per_page == 1 ? lone_share : shared_share);
}

}  // namespace mazepress
