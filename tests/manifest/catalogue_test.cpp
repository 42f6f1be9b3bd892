#include "compiler/foundation/diagnostics/catalogue.hpp"

#include <regex>
#include <set>

#include "tests/support/scratch.hpp"

namespace mazepress::testing {
namespace {

/// A `"code"_msg` in the source, with the text of each argument that it is called with.
struct CodeUse {
    std::string code;
    Names arguments;
};

/// The place of the quote that closes the literal which opens at `open`.
std::size_t end_of_literal(std::string_view text, std::size_t open) {
    std::size_t at = open + 1;
    while (text.at(at) != text[open]) at += text[at] == '\\' ? 2U : 1U;
    return at;
}

/// `call` starts just after the opening bracket.
Names arguments_of_call(std::string_view call) {
    Names arguments;
    std::size_t start = 0;
    int depth = 0;
    for (std::size_t at = 0; depth >= 0; ++at) {
        const char letter = call.at(at);
        if (letter == '"' || letter == '\'') at = end_of_literal(call, at);
        if (has_part("([{", {&letter, 1})) ++depth;
        if (has_part(")]}", {&letter, 1})) --depth;
        if (depth > 0 || (depth == 0 && letter != ',')) continue;
        arguments.push_back(trimmed(call.substr(start, at - start)));
        start = at + 1;
    }
    return arguments;
}

std::vector<CodeUse> code_uses_in(std::string_view source) {
    constexpr std::string_view suffix = "\"_msg";
    std::vector<CodeUse> uses;
    for (std::size_t at = 0; (at = source.find(suffix, at)) != std::string_view::npos; at += suffix.size()) {
        const std::size_t start = source.rfind('"', at - 1) + 1;
        if (start == at) continue;  // This is the operator itself.
        const std::string_view rest = source.substr(at + suffix.size());
        uses.push_back({std::string(source.substr(start, at - start)),
                        rest.starts_with('(') ? arguments_of_call(rest.substr(1)) : Names()});
    }
    return uses;
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(catalogue_tests, Scratch)

BOOST_AUTO_TEST_CASE(the_source_and_the_catalogue_hold_each_other) {
    const std::string source = output_of(
        "find \"$SOURCE\"/compiler -name node_modules -prune -o -name '*.[ch]pp' -exec grep -hv '^ *//' {} "
        "+");
    const std::regex english(R"("[^"]*[a-z]{2} [a-z]{2}[^"]*")");
    std::set<std::string> used;
    for (const auto& [code, arguments] : code_uses_in(source)) {
        used.insert(code);
        const auto entry = message_catalogue().find(code);
        const bool fits =
            entry != message_catalogue().end() && entry->second.parameters.size() == arguments.size();
        BOOST_TEST(fits, code << " is not in the catalogue with " << arguments.size() << " arguments");
        for (const std::string_view argument : arguments) {
            const std::string text(argument);
            const bool is_english = std::regex_match(text, english);
            BOOST_TEST(!is_english, code << " is given words, and not data: " << text);
        }
    }
    for (const auto& entry : message_catalogue())
        BOOST_TEST(used.contains(std::string(entry.first)), entry.first << " is never used");
}

BOOST_AUTO_TEST_CASE(each_entry_stands_once_and_uses_just_the_arguments_that_it_names) {
    const std::string heads = output_of("grep '^[^ #]' \"$SOURCE\"/templates/messages/en.txt");
    BOOST_TEST(lines_of(heads).size() == message_catalogue().size());
    const std::regex escape(R"(\\.)");
    const std::regex blank(R"(\{([^:?#}]*))");
    for (const auto& [code, entry] : message_catalogue()) {
        const std::string patterns = std::regex_replace(entry.text + " " + entry.hint, escape, "");
        std::set<std::string> blanks;
        for (std::sregex_iterator found(patterns.begin(), patterns.end(), blank), end; found != end; ++found)
            blanks.insert((*found)[1]);
        const std::set<std::string> parameters(entry.parameters.begin(), entry.parameters.end());
        BOOST_TEST((blanks == parameters && parameters.size() == entry.parameters.size()), code);
        BOOST_TEST(std::ranges::count(patterns, '{') == std::ranges::count(patterns, '}'), code);
        BOOST_TEST(std::ranges::count(patterns, '`') % 2 == 0, code);
    }
}

BOOST_AUTO_TEST_CASE(lists_and_plurals_are_the_work_of_the_catalogue) {
    BOOST_TEST(text_of("use-one-of"_msg(Names{"a"})) == "use a");
    BOOST_TEST(text_of("use-one-of"_msg(Names{"a", "b", "c"})) == "use a, b or c");
    BOOST_TEST(text_of("strict-fails"_msg(1)) == "--strict fails the run on 1 warning");
    BOOST_TEST(text_of("strict-fails"_msg(1200)) == "--strict fails the run on 1,200 warnings");
    BOOST_TEST(text_of("locked-mazes-gone"_msg(std::vector{3})) == "the lock's maze 3 is gone");
    BOOST_TEST(text_of("locked-mazes-gone"_msg(std::vector{1, 4, 5, 6})) ==
               "the lock's mazes 1,4-6 are gone");
    BOOST_CHECK_THROW(text_of("strict-fails"_msg), std::logic_error);
}

BOOST_AUTO_TEST_CASE(a_form_is_told_which_words_are_settings_and_typed_text_is_never_one) {
    const Message message = "wrong-value"_msg("shape", "a-list"_msg, "quoted"_msg("`grid` {key}"), Message());
    const std::vector<Passage> passages = passages_of(message, &CatalogueEntry::text);
    BOOST_TEST(text_of(message) == "'shape' must be a list, not '`grid` {key}'");
    BOOST_TEST(std::ranges::count(passages, true, &Passage::is_setting) == 1);
    BOOST_TEST(std::ranges::find(passages, true, &Passage::is_setting)->text == "shape");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace mazepress::testing
