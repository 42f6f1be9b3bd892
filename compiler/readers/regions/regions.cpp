#include "compiler/readers/regions/regions.hpp"

#include <algorithm>
#include <map>
#include <mutex>
#include <vector>

#include "compiler/foundation/inputs/built_in.hpp"
#include "compiler/foundation/unicode/unicode.hpp"
#include "compiler/foundation/words/words.hpp"
#include "compiler/readers/yaml/built_in_yaml.hpp"

namespace mazepress {
namespace {

/// The parts of a tag in lower case, without any encoding or variant that POSIX adds.
std::vector<std::string> subtags_of(std::string_view tag) {
    const std::string bare = canonical(tag.substr(0, tag.find_first_of(".@")));
    const Names parts = split(bare, '_');
    return {parts.begin(), parts.end()};
}

/// People often write UK, where the standard has GB.
std::string region_in(const std::vector<std::string>& subtags) {
    for (std::size_t place = 1; place < subtags.size(); ++place) {
        const std::string& part = subtags[place];
        if (part.size() == 2 && part.find_first_not_of("abcdefghijklmnopqrstuvwxyz") == std::string::npos)
            return part == "uk" ? "GB" : in_capitals(part);
    }
    return "";
}

/// The fields of the table's entry with exactly this name. There are none if it has no such entry.
std::vector<Entry> fields_under(BuiltInYaml& table, std::string_view name) {
    // The language de and the region DE differ only in case, which entries() would take for a repeat.
    const std::vector<const Node*>& items = table.root().items;
    for (std::size_t key = 0; key < items.size(); key += 2) {
        if (items[key]->text == name) return table.entries(*items[key + 1]);
    }
    return {};
}

std::optional<Currency> currency_called(std::string_view name) {
    BuiltInYaml table(Shelf::regions, "money");
    Currency currency;
    for (const Entry& field : fields_under(table, name)) {
        if (field.name == "large") currency.large = field.value->text;
        if (field.name == "small") currency.small = field.value->text;
        for (const Node* amount : field.value->items)
            (field.name == "coins" ? currency.coins : currency.notes).push_back(std::stoi(amount->text));
    }
    return currency.coins.empty() ? std::nullopt : std::optional(currency);
}

Locale read_locale(Locale locale) {
    BuiltInYaml table(Shelf::regions, "habits");
    std::vector<std::string> layers{"usual", locale.language};
    if (!locale.region.empty()) layers.insert(layers.end(), {"any region", locale.region, locale.tag()});
    std::map<std::string, std::string> habits;
    for (const std::string& layer : layers) {
        for (const Entry& field : fields_under(table, layer)) habits[field.name] = field.value->text;
    }
    locale.paper = habits["paper"];
    locale.decimal_mark = habits["decimal"].front();
    locale.times = habits["times"];
    locale.divide = habits["divide"];
    locale.last_in_a_table = std::stoi(habits["tables"]);
    locale.hours_on_the_clock = std::stoi(habits["hours"]);
    locale.time = habits["time"];
    locale.money = currency_called(habits["money"]);
    locale.is_american = locale.language == "en" && habits["spelling"] == "us";
    return locale;
}

}  // namespace

const Locale* find_locale(std::string_view tag) {
    static std::mutex lock;
    static std::map<std::string, Locale> known;
    const std::vector<std::string> subtags = subtags_of(tag);
    if (subtags.empty() || !find_built_in(Shelf::languages, subtags.front())) return nullptr;
    const Locale named{subtags.front(), region_in(subtags)};
    const std::scoped_lock guard(lock);
    if (!known.contains(named.tag())) known.emplace(named.tag(), read_locale(named));
    return &known.at(named.tag());
}

const Locale& nearest_locale(std::string_view tag) {
    const Locale* own = find_locale(tag);
    return own ? *own : *find_locale("en-" + region_in(subtags_of(tag)));
}

std::string respelt(std::string text, const Locale& locale) {
    if (!locale.is_american) return text;
    static const std::map<std::string, std::string> american = [] {
        BuiltInYaml table(Shelf::regions, "american");
        std::map<std::string, std::string> words;
        for (const Entry& entry : table.entries()) {
            words[entry.key->text] = entry.value->text;
            words[with_capital(entry.key->text)] = with_capital(entry.value->text);
        }
        return words;
    }();
    constexpr std::string_view between_words = " ,.:;?!\n";
    for (std::size_t start = 0; start < text.size(); ++start) {
        std::size_t size = std::min(text.find_first_of(between_words, start), text.size()) - start;
        if (const auto word = american.find(text.substr(start, size)); word != american.end()) {
            text.replace(start, size, word->second);
            size = word->second.size();
        }
        start += size;
    }
    return text;
}

}  // namespace mazepress
