#include "tests/support/scratch.hpp"

namespace mazepress::testing {
BOOST_FIXTURE_TEST_SUITE(messages_tests, Scratch)

/// Each file in wrong/ ends with the messages that it must give, as comments that start with "#> ".
BOOST_AUTO_TEST_CASE(wrong_manifests_give_the_messages_that_they_state) {
    const std::vector<std::string> files =
        lines_of(output_of("cp \"$SOURCE\"/tests/manifest/wrong/* .; ls *.yaml"));
    BOOST_TEST(files.size() > 40U);
    for (const std::string& file : files) {
        const std::string expected = output_of("LC_ALL=C sed -n 's/^#> //p' " + file);
        const Outcome outcome =
            run(fmt::format("mazepress {0} -q 2>&1 | sed -n 's/^{0}://p; s/^ *= //p'", file));
        BOOST_TEST(outcome.out == expected, file << " says:\n" << outcome.out);
        const bool is_error = expected.find(": error: ") != std::string::npos;
        BOOST_TEST(outcome.status == (is_error ? 1 : 0), file);
        BOOST_TEST(exists(file.substr(0, file.size() - 4) + "pdf") == !is_error, file);
    }
}

BOOST_AUTO_TEST_CASE(a_message_shows_the_line_with_a_caret_under_the_place) {
    BOOST_TEST(refusal("seed: 1\nsheets:\n  - {title: Zoë 迷路, algorithm: wilsen}\n", "-q") ==
               "m.yaml:3:32: error: 'algorithm' must be backtracker, prim, kruskal, wilson, binary-tree, "
               "eller or designer, not 'wilsen'\n"
               "    3 |   - {title: Zoë 迷路, algorithm: wilsen}\n"
               "      |                                  ^~~~~~\n"
               "      = hint: did you mean 'wilson'?\n");
}

BOOST_AUTO_TEST_CASE(users_text_cannot_drive_the_terminal) {
    for (const char* manifest : {"\"\\e[31m\": 1", "title: \x1b[31m", "\"a\\u202Eb\": 1"}) {
        const std::string messages = refusal(manifest);
        BOOST_TEST(lacks(messages, "\x1b"));
        BOOST_TEST(lacks(messages, "\xE2\x80\xAE"));  // NOLINT(misc-misleading-bidirectional): it is the test
    }
}

BOOST_AUTO_TEST_CASE(bytes_that_are_not_utf8_are_placed) {
    BOOST_TEST(
        has(refusal("seed: 1\ntitle: Zo\xEB\n"), "m.yaml:2:10: error: the text here is not valid UTF-8"));
}

BOOST_AUTO_TEST_CASE(colour_is_for_a_terminal_that_wants_it) {
    write("m.yaml", "colums: 3");
    BOOST_TEST(has(run("TERM=xterm script -qec 'mazepress m.yaml' /dev/null").out, "\x1b[1;31merror:"));
    const std::string plain = run("NO_COLOR=1 TERM=xterm script -qec 'mazepress m.yaml' /dev/null").out;
    BOOST_TEST(has(plain, "error: unknown key"));
    BOOST_TEST(lacks(plain, "\x1b"));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace mazepress::testing
