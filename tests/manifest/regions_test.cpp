#include "compiler/readers/regions/regions.hpp"

#include <utility>

#include "compiler/foundation/inputs/built_in.hpp"
#include "tests/support/scratch.hpp"

namespace mazepress::testing {

BOOST_FIXTURE_TEST_SUITE(regions_tests, Scratch)

BOOST_AUTO_TEST_CASE(a_region_gives_the_paper_unless_that_is_set) {
    for (const auto& [keys, paper] : std::initializer_list<std::pair<const char*, const char*>>{
             {"language: en", "(letter)"},
             {"language: de", "(letter)"},
             {"language: en-GB", "(A4)"},
             {"language: en_uk", "(A4)"},
             {"language: es-MX", "(letter)"},
             {"language: fr-SN", "(A4)"},
             {"paper: letter\nlanguage: de-AT", "(letter)"}}) {
        build(fmt::format("version: 2\nseed: 1\n{}", keys), "--strict");
        BOOST_TEST(has(output_of("pdfinfo m.pdf"), paper), keys);
    }
}

BOOST_AUTO_TEST_CASE(a_region_gives_the_notation_the_money_and_the_spelling) {
    const auto boxes = [&](const char* language, const char* topic) {
        return each(check(fmt::format("version: 2\nseed: 1\nlanguage: {}\nquiz: {{topic: {}, level: 3}}",
                                      language, topic)),
                    "boxes")
            .dump();
    };
    BOOST_TEST(has(boxes("de-AT", "times-tables"), " · "));
    BOOST_TEST(has(boxes("it", "division"), " : "));
    BOOST_TEST(has(boxes("fr-FR", "tell-the-time"), " h "));
    BOOST_TEST(has(boxes("en-US", "count-money"), "$"));
    BOOST_TEST(has(boxes("en-GB", "count-money"), "£"));
    BOOST_TEST(has(boxes("pt-BR", "count-money"), "R$"));
    BOOST_TEST((find_locale("es-MX")->decimal_mark == '.' && find_locale("es-ES")->decimal_mark == ','));
    write("m.yaml", "version: 2\nlanguage: de-AT\nquiz: {questions: [[a, 1.000, 1000], b = 2]}");
    BOOST_TEST(has(said_by("mazepress check m.yaml"), "'1000'"));
    BOOST_TEST(respelt("Colour the path.", *find_locale("en-US")) == "Color the path.");
    BOOST_TEST(respelt("Colour the path.", *find_locale("en-GB")) == "Colour the path.");
    build("version: 2\nseed: 1\nlanguage: en-US\nreveal: heart");
    BOOST_TEST(lacks(page_text(1), "olour"));
}

BOOST_AUTO_TEST_CASE(init_starts_from_the_computers_own) {
    const auto started = [&](const char* setting) {
        return output_of(fmt::format(
            "env -u LC_ALL {} mazepress init single -o - | grep -Eo '^(language|paper): \\S+'", setting));
    };
    BOOST_TEST(started("LANG=de_AT.UTF-8") == "language: de-AT\npaper: a4\n");
    BOOST_TEST(started("LANG=de_AT LC_ALL=en_US.UTF-8") == "language: en-US\npaper: letter\n");
    BOOST_TEST(started("LANG=fi_FI@euro") == "language: en-FI\npaper: a4\n");
    BOOST_TEST(started("LANG=C.UTF-8") == "language: en\npaper: letter\n");
}

/// What a topic says is a literal that ends in _say, which may be broken over several lines.
BOOST_AUTO_TEST_CASE(every_language_translates_all_that_the_topics_say) {
    output_of(R"sh(
        cat $(find "$SOURCE"/compiler/activities -name '*.[ch]pp') | tr -d '\n' | sed -E 's/" {4,}"//g' |
            grep -oE '"[^"]+"_say' | sed 's/^"//; s/"_say$//' | sort -u > said)sh");
    const std::vector<std::string> said = lines_of(read("said"));
    BOOST_TEST(said.size() > 250U);
    for (const std::string_view language : built_in_names(Shelf::languages)) {
        if (language == "en") continue;
        const std::string_view table = find_built_in(Shelf::lessons, language)->text;
        for (const std::string& saying : said)
            BOOST_TEST(table.find(saying) != std::string_view::npos, language << " lacks " << saying);
    }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace mazepress::testing
