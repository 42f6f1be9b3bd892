#include "compiler/activities/shared/lesson/alphabets.hpp"
#include "compiler/foundation/unicode/unicode.hpp"

namespace mazepress {
namespace {

std::vector<std::string> read_alphabet(const Value& value) {
    std::vector<std::string> letters;
    if (canonical(value.node.text) == "none") return letters;
    for (const Value& item : value.items()) {
        std::string typed = fold_case(single_spaced(item.text()));
        std::ranges::replace(typed, ',', ' ');
        for (const std::string_view letter : split(typed, ' ')) letters.emplace_back(letter);
    }
    if (letters.size() == 1) letters = graphemes(letters.front());
    if (letters.size() < 2) value.refuse("an-alphabet"_msg);
    return letters;
}

}  // namespace

Key alphabet_key() {
    const Form form{"letters, with spaces between or in a list; or `none`",
                    schema::one_or_list_of(schema::text()), [] { return Input{.example = "a b c ch d dd"}; }};
    return tuning_key(alphabet_tuning(), {form, read_alphabet},
                      {Control{KeyGroup::teaching, folded + 5, "Alphabet", "",
                               "With spaces between. A digraph such as ll then stays in one cell."},
                       "The letters that trails and stones may use. A pair such as ll stays in one cell.",
                       "the word's own script",
                       R"("a b c ch d dd")",
                       {"digraphs", "graphemes"}});
}

}  // namespace mazepress
