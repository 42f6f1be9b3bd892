#include "compiler/studio/engine/listed_fonts.hpp"

#include <algorithm>
#include <memory>
#include <nlohmann/json.hpp>

namespace mazepress {

ListedFonts::ListedFonts(const nlohmann::ordered_json& faces) {
    for (const nlohmann::ordered_json& face : faces) {
        const auto bounds =
            std::make_shared<const std::vector<char32_t>>(face.at("bounds").get<std::vector<char32_t>>());
        const auto covers = [bounds](char32_t character) {
            return (std::ranges::upper_bound(*bounds, character) - bounds->begin()) % 2 == 1;
        };
        faces_.push_back({face.at("families"), face.at("file"), face.at("index"), face.at("weight"),
                          face.at("oddness"), covers});
    }
}

}  // namespace mazepress
