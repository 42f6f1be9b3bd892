#include "tests/support/scratch.hpp"

namespace mazepress::testing {
namespace {

std::string repeated(std::string_view text, std::size_t times) {
    std::string result;
    while (times-- > 0) result += text;
    return result;
}

/// Runs under a 1 GB memory cap, which a sanitizer's shadow memory cannot live with.
void expect_refused(const Scratch& scratch, const std::string& manifest, std::string_view message) {
    scratch.write("m.yaml", manifest);
    const Outcome outcome =
        scratch.run(fmt::format("{} mazepress m.yaml", SANITIZED ? "" : "ulimit -v 1000000;"));
    BOOST_TEST(outcome.status == 1);
    BOOST_TEST(has(outcome.err, message));
    BOOST_TEST(outcome.err.size() < 30'000U);
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(limits_tests, Scratch)

BOOST_AUTO_TEST_CASE(large_files_are_refused) {
    expect_refused(*this, repeated("# padding\n", 420'000), "larger than the limit of 4 MB");
    BOOST_TEST(has(said_by("mazepress check /dev/zero"), "larger than the limit of 4 MB"));
    expect_refused(*this, "title: " + repeated("é", 2001), "limit of 2,000 characters");
    BOOST_TEST(check("seed: 1\nauthor: " + repeated("é", 2000))["mazes"].size() == 1U);
}

BOOST_AUTO_TEST_CASE(deep_nesting_is_refused) {
    expect_refused(*this, "title: " + repeated("[", 40) + repeated("]", 40), "limit of 32 levels");
    expect_refused(*this, "title: " + repeated("[", 4'000'000), "limit of 32 levels");
    expect_refused(*this, repeated("- ", 2'000'000), "limit of 32 levels");
}

BOOST_AUTO_TEST_CASE(alias_bombs_and_cycles_are_refused) {
    std::string bomb = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n";
    for (int level = 1; level < 12; ++level) {
        bomb += fmt::format("a{0}: &a{0} [{1}x]\n", level, repeated(fmt::format("*a{}, ", level - 1), 9));
    }
    expect_refused(*this, bomb, "limit of 1,000,000 values");
    expect_refused(*this, "sheets: [" + repeated("a,", 1'900'000) + "]", "limit of 1,000,000 values");
    expect_refused(*this, "sheets: &a [*a]", "a cycle");
    expect_refused(*this, "&a {<<: *a}", "a cycle");
    expect_refused(*this, ",", "error:");
}

BOOST_AUTO_TEST_CASE(too_many_values_are_refused_however_they_are_written) {
    for (const char* line : {"-\n", "- a\n"}) {
        expect_refused(*this, "x-list:\n" + repeated(line, 999'998), "limit of 1,000,000 values");
    }
    expect_refused(*this, "x-map:\n" + repeated(" a: b\n", 500'000), "limit of 1,000,000 values");
    expect_refused(*this, "x-a: &a\n" + repeated("-\n", 1000) + "x-b: [" + repeated("*a,", 1000) + "]",
                   "limit of 1,000,000 values");
    // A colon in a comment or in quotes makes no key.
    BOOST_TEST(check("seed: 1\n" + repeated("#a: b\n", 600'000))["mazes"].size() == 1U);
    BOOST_TEST(check("seed: 1\nx-list:\n" + repeated("- 'a: b'\n", 340'000))["mazes"].size() == 1U);
}

BOOST_AUTO_TEST_CASE(template_cycles_are_refused) {
    write("one.yaml", "template: sub/two.yaml");
    write("sub/two.yaml", "template: ../one.yaml");
    expect_refused(*this, "template: one.yaml", "sub/two.yaml:1:11: error: the templates form a cycle");
    expect_refused(*this, "template: m.yaml", "the templates form a cycle");
}

BOOST_AUTO_TEST_CASE(too_many_mazes_or_cells_are_refused) {
    expect_refused(*this, "mazes: 100001", "the limit is 100,000");
    expect_refused(*this, "pages: 30000\nmazes_per_page: 4", "limit of 100,000 mazes");
    expect_refused(*this, "sheets:\n" + repeated("- {}\n", 100'001), "limit of 100,000 mazes");
    expect_refused(*this, "grid: 1000x1000\nmazes: 201", "limit of 200,000,000 cells");
    expect_refused(*this, "grid: 1000x1000\nmazes: 200", "under the least size");
}

BOOST_AUTO_TEST_CASE(vast_tables_and_themes_are_refused) {
    write("wide.csv", "week" + repeated(",x", 1'900'000));
    expect_refused(*this, "table: wide.csv", "limit of 16,384 columns");
    expect_refused(*this, "roster: wide.csv", "limit of 16,384 columns");
    write("long.csv", "week,words\n" + repeated("1,cat\n", 100'001));
    expect_refused(*this, "table: long.csv", "limit of 100,000 rows");
    write("own.yaml", "scenery: [" + repeated("cat,", 2001) + "]");
    expect_refused(*this, "theme: own.yaml", "limit of 2,000 items");
}

BOOST_AUTO_TEST_CASE(a_pdf_of_too_many_objects_or_too_much_unpacked_is_refused) {
    const auto expect_pdf_refused = [&](const std::string& start, std::size_t index_at,
                                        std::string_view message) {
        write("own.pdf", fmt::format("%PDF-1.5\n{}\nstartxref\n{}\n%%EOF\n", start, index_at));
        expect_refused(*this, "back_matter: [{page: own.pdf}]", message);
    };
    expect_pdf_refused(
        "xref\n0 500001\n" + repeated("0000000000 65535 f \n", 500'001) + "trailer<</Size 500001>>", 9,
        "limit of 500,000 objects");
    const std::string packed = output_of("head -c 60M /dev/zero | zlib-flate -compress");
    expect_pdf_refused(fmt::format("1 0 obj\n<</Type/XRef/Size 2/W[1 4 1]/Filter/FlateDecode/Length "
                                   "{}>>stream\n{}\nendstream\nendobj",
                                   packed.size(), packed),
                       9, "limit of 50 MB of packed objects");
}

BOOST_AUTO_TEST_CASE(a_flood_of_mistakes_is_cut_short) {
    expect_refused(*this, "sheets:\n" + repeated("- cols: 1\n", 5000), "4,900 more messages not shown");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace mazepress::testing
