#include "compiler/activities/shared/syllabus/saying.hpp"

#include <functional>
#include <map>
#include <mutex>
#include <vector>

#include "compiler/foundation/inputs/built_in.hpp"
#include "compiler/readers/regions/regions.hpp"
#include "compiler/readers/yaml/built_in_yaml.hpp"

namespace mazepress {
namespace {

using Translations = std::map<std::string, std::string, std::less<>>;

const Translations& translations_into(const std::string& language) {
    static std::mutex lock;
    static std::map<std::string, Translations> read;
    const std::scoped_lock guard(lock);
    const auto [translations, is_new] = read.try_emplace(language);
    if (is_new && find_built_in(Shelf::lessons, language)) {
        const BuiltInYaml table(Shelf::lessons, language);
        const std::vector<const Node*>& items = table.root().items;
        for (std::size_t key = 0; key < items.size(); key += 2)
            translations->second[items[key]->text] = items[key + 1]->text;
    }
    return translations->second;
}

}  // namespace

std::string translated(Saying saying, const Locale& locale) {
    const Translations& translations = translations_into(locale.language);
    const auto found = translations.find(saying.english);
    return found == translations.end() ? respelt(std::string(saying.english), locale) : found->second;
}

}  // namespace mazepress
