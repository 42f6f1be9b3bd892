
#include "compiler/pipeline/1_read/keys/keys.hpp"

namespace mazepress {
namespace {

/// For things that people look for, and that no one key is.
struct Fact {
    Names typed;
    MessageCode hint;
};

const std::vector<Fact>& facts() {
    static const std::vector<Fact> all{
        {{"defaults", "default", "settings"}, "about-defaults"_msg},
        {{"spine", "blurb"}, "about-spine"_msg},
        {{"toc", "title_page"}, "about-contents"_msg},
        {{"dedication", "certificate", "qr"}, "about-own-pages"_msg},
        {{"picture", "image", "pictures"}, "about-pictures"_msg},
        {{"publisher"}, "about-publisher"_msg},
        {{"copies"}, "about-copies"_msg},
        {{"year", "years", "grade"}, "about-years"_msg},

        {{"name"}, "about-names"_msg},
        {{"header", "footer"}, "about-headers"_msg},
        {{"start", "finish", "exit"}, "about-gaps"_msg},
        {{"number", "numbering"}, "about-numbers"_msg},
        {{"border", "frame"}, "about-frames"_msg},
        {{"landscape", "portrait"}, "about-orientation"_msg},
        {{"count_by"}, "about-counting"_msg},
        {{"times", "times_table"}, "about-times-tables"_msg},
        {{"corridor", "path_width"}, "about-corridors"_msg},
        {{"stars"}, "about-stars"_msg},
        {{"radius"}, "about-radius"_msg},
    };
    return all;
}

/// Two slips in a short word make another word, as "cover" is of "colour".
bool is_a_slip_for(std::string_view typed, std::string_view name) {
    constexpr std::size_t letters_to_a_slip = 4;
    return edit_distance(typed, name) <= std::max<std::size_t>(1, typed.size() / letters_to_a_slip);
}

}  // namespace

Message hint_for_unknown_key(std::string_view typed) {
    const std::string name = canonical(typed);
    if (name.starts_with('_')) return "dash-then-space"_msg;
    for (const Fact& fact : facts()) {
        if (std::ranges::count(fact.typed, name) > 0) return fact.hint;
    }
    Names names;
    for (const Key& key : all_keys()) {
        if (std::ranges::count(key.guesses, name) > 0) return "did-you-mean"_msg(key.name);
        names.push_back(key.name);
    }
    const auto near = closest(name, names);
    return near && is_a_slip_for(name, *near) ? suggestion(name, names) : "where-keys-are-listed"_msg;
}

}  // namespace mazepress
