#include "compiler/pipeline/4_layout/scene/stature.hpp"

#include <map>

#include "compiler/readers/yaml/built_in_yaml.hpp"

namespace mazepress {

Stature stature_of(const PictureName& picture) {
    constexpr Stature of_a_users_picture{0, 48};
    // Each picture, and each of the library's groups, that templates/pictures/statures.yaml lists.
    static const auto listed = [] {
        const std::map<std::string, Stature> named{{"tiny", {0, 13}},
                                                   {"small", {0, 21}},
                                                   {"middling", {9, 34}},
                                                   {"tall", {16, 56}},
                                                   {"grand", {30, 70}}};
        BuiltInYaml table(Shelf::pictures, "statures");
        std::map<std::string, Stature, std::less<>> statures;
        for (const Entry& entry : table.entries()) {
            for (const Node* one : entry.value->items) statures[one->text] = named.at(entry.name);
        }
        return statures;
    }();
    if (!picture.from_library) return of_a_users_picture;
    const auto own = listed.find(picture.from_library->name);
    return own != listed.end() ? own->second : listed.at("all " + std::string(picture.from_library->group));
}

}  // namespace mazepress
