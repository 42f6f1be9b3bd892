#include "compiler/readers/illustration/nouns.hpp"

#include <map>
#include <mutex>

#include "compiler/foundation/unicode/unicode.hpp"
#include "compiler/readers/yaml/built_in_yaml.hpp"

namespace mazepress {
namespace {

using Nouns = std::map<std::string, Noun, std::less<>>;

const Nouns& nouns_of(std::string_view language) {
    static std::mutex lock;
    static std::map<std::string, Nouns, std::less<>> read;
    const std::scoped_lock guard(lock);
    const auto [nouns, is_new] = read.try_emplace(std::string(language));
    if (!is_new) return nouns->second;
    BuiltInYaml table(Shelf::nouns, language);
    for (const Entry& entry : table.entries()) {
        const std::vector<const Node*>& forms = entry.value->items;
        nouns->second[entry.key->text] = {forms.at(0)->text, forms.at(1)->text, forms.back()->text};
    }
    return nouns->second;
}

}  // namespace

const Noun* find_noun(std::string_view language, std::string_view picture) {
    const Nouns& nouns = nouns_of(language);
    const auto found = nouns.find(picture);
    return found == nouns.end() ? nullptr : &found->second;
}

const Noun* noun_spelt(std::string_view language, std::string_view word) {
    const std::string letters = bare_letters(word);
    for (const std::string_view spoken : {language, std::string_view("en")}) {
        for (const auto& [picture, noun] : nouns_of(spoken)) {
            if (bare_letters(noun.name) == letters) return find_noun(language, picture);
        }
    }
    return nullptr;
}

}  // namespace mazepress
