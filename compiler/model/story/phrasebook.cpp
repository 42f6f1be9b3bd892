#include "compiler/model/story/phrasebook.hpp"

#include <algorithm>
#include <mutex>

#include "compiler/foundation/unicode/unicode.hpp"
#include "compiler/foundation/words/blanks.hpp"
#include "compiler/model/story/naming.hpp"
#include "compiler/readers/yaml/built_in_yaml.hpp"

namespace mazepress {
namespace {

Phrasebook::Texts texts_in(const Node& node) {
    Phrasebook::Texts texts;
    if (node.kind == Node::Kind::scalar) texts.push_back(node.text);
    for (const Node* item : node.items) texts.push_back(item->text);
    return texts;
}

/// Fills patterns in for one page.
class Wordsmith {
public:
    Wordsmith(const Parts& parts, const Scenery& heroes, const std::string& place,
              const std::string& nickname, std::string_view language) {
        std::set<std::string> named;
        const auto add = [&](const std::string& part, const Setting<PictureName>* picture) {
            const bool is_a_character =
                picture && (picture == parts.hero || std::ranges::count(heroes, *picture) > 0);
            Noun noun =
                picture ? noun_for(**picture, is_a_character ? Billing::character : Billing::thing, language)
                        : Noun{};
            // A page cannot tell two pictures apart by one name, so the second goes unnamed.
            if (!named.insert(noun.name).second) noun = {};
            texts_.insert(
                {{part, noun.subject}, {part + "_object", noun.object}, {part + "_name", noun.name}});
        };
        add("hero", parts.hero);
        add("goal", parts.goal);
        add("hazard", parts.hazard);
        add("spot", parts.spot);
        texts_["place"] = place;
        texts_["nickname"] = nickname;
        for (const auto& [name, text] : texts_) {
            if (!text.empty()) blanks_.push_back({name, text});
        }
    }

    bool knows(std::string_view blank) const { return texts_.contains(std::string(blank)); }

    /// The first of the patterns from `turn` on that can be filled in, is not `used`, and grows no longer
    /// than `most_characters` by that. Empty if none is.
    std::string first_of(const Phrasebook::Texts& patterns, std::size_t turn,
                         const std::set<std::string>& used = {},
                         std::size_t most_characters = std::string::npos) const {
        for (std::size_t step = 0; step < patterns.size(); ++step) {
            const std::string& pattern = patterns[(turn + step) % patterns.size()];
            std::string text = with_capital(fill_in(pattern, blanks_));
            if (count_characters(text) > std::max(most_characters, count_characters(pattern))) continue;
            const auto is_unfilled = [&](const std::string& blank) { return knows(blank); };
            if (std::ranges::none_of(blanks_in(text), is_unfilled) && !used.contains(text)) return text;
        }
        return "";
    }

private:
    std::map<std::string, std::string> texts_;
    std::vector<Blank> blanks_;  ///< Those of the texts that are not empty.
};

}  // namespace

bool is_a_tales_blank(std::string_view name) {
    return Wordsmith({}, {}, "", "", "en").knows(name);
}

const Phrasebook& Phrasebook::of(std::string_view language) {
    static std::mutex lock;
    static std::map<std::string, Phrasebook, std::less<>> read;
    const std::scoped_lock guard(lock);
    const auto known = read.find(language);
    return known != read.end() ? known->second : read.emplace(language, Phrasebook(language)).first->second;
}

Phrasebook::Phrasebook(std::string_view language) : language_(language) {
    BuiltInYaml table(Shelf::tales, language);
    for (const Entry& section : table.entries()) {
        if (section.value->kind != Node::Kind::map) {
            texts_[{section.name, ""}] = texts_in(*section.value);
            continue;
        }
        for (const Entry& entry : table.entries(*section.value))
            texts_[{section.name, entry.key->text}] = texts_in(*entry.value);
    }
}

const Phrasebook::Texts& Phrasebook::texts(std::string_view section, std::string_view name) const {
    static const Texts none;
    const auto found = texts_.find({std::string(section), std::string(name)});
    return found == texts_.end() ? none : found->second;
}

std::string Phrasebook::text(std::string_view section, std::string_view name) const {
    const Texts& all = texts(section, name);
    return all.empty() ? "" : all.front();
}

TaleWords Phrasebook::word(const Parts& parts, const Scene& scene, std::size_t turn,
                           std::set<std::string>& used) const {
    const auto or_built_in = [&](const Texts& own, std::string_view section, std::string_view name) {
        return own.empty() ? &texts(section, name) : &own;
    };
    const LibraryPicture* hero = parts.hero ? (*parts.hero)->from_library : nullptr;
    const std::string nickname = hero && !parts.hero_is_many ? text("names", hero->name) : "";
    const Wordsmith smith(parts, scene.troupe.heroes,
                          scene.place.empty() ? text("places", scene.like) : scene.place, nickname,
                          language_);
    const Texts* about_hero = &texts(nickname.empty() ? "hero_titles" : "name_titles");
    // The kinds of title take turns, and each stands in for the one before when that has run out.
    const std::array kinds{or_built_in(scene.titles, "scenes", scene.like), about_hero,
                           or_built_in(scene.theme_titles, "themes", scene.theme_name), &texts("goal_titles"),
                           about_hero};
    constexpr std::size_t title_for_one_line = 32;
    std::string title;
    for (std::size_t step = 0; step < kinds.size() && title.empty(); ++step) {
        const std::size_t kind = (turn + step) % kinds.size();
        title = smith.first_of(*kinds[kind], turn, used, title_for_one_line);
    }
    if (title.empty()) title = smith.first_of(texts("hero_titles"), turn, used);
    if (title.empty()) title = smith.first_of(texts("place_titles"), turn, used);
    if (title.empty()) title = smith.first_of(texts("plain_titles"), turn, used);
    if (title.empty()) {
        used.clear();
        return word(parts, scene, turn, used);
    }
    used.insert(title);
    std::string sentence = smith.first_of(texts("name_sentences"), turn);
    if (sentence.empty()) sentence = smith.first_of(texts("sentences"), turn);
    if (sentence.empty()) sentence = smith.first_of(texts("plain_sentences"), 0);
    return {{title},
            {sentence},
            smith.first_of(texts("warnings"), turn / 2),
            smith.first_of(texts("questions"), turn / 2)};
}

}  // namespace mazepress
