#include "compiler/foundation/diagnostics/catalogue.hpp"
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

BOOST_AUTO_TEST_CASE(every_message_of_a_wrong_manifest_has_a_code_and_its_key) {
    // These stop the reading before any key is known, or are about a sheet or a pack as a whole.
    const Names keyless{"code-fence",
                        "colon-without-space",
                        "dash-without-space",
                        "equals-for-colon",
                        "item-indented-further",
                        "line-does-not-fit",
                        "line-without-colon",
                        "manifest-empty",
                        "manifest-is-list",
                        "no-break-space-after-colon",
                        "no-seed",
                        "pages-of-two-sizes",
                        "second-document",
                        "sheet-without-keys",
                        "unclosed-quote",
                        "wrong-indent"};
    for (const std::string& file :
         lines_of(output_of("cp \"$SOURCE\"/tests/manifest/wrong/* .; ls *.yaml"))) {
        const Json report = Json::parse(run("mazepress check --json " + file).out);
        BOOST_TEST(!report["diagnostics"].empty(), file);
        for (const Json& said : report["diagnostics"]) {
            const std::string code = said.at("code");
            BOOST_TEST(message_catalogue().contains(code), file << ": " << code);
            BOOST_TEST((said.contains("key") || place_among(keyless, code)), file << ": " << code);
            if (!said.contains("key") || said.value("file", "") != file) continue;
            const std::string key = said["key"];
            const std::string typed = canonical(read(file).substr(0, read(file).find("\n#> ")));
            // The report gives a key's own name, where one file spells it `color`.
            BOOST_TEST(
                has(typed, key == "colour" && typed.find("color:") != std::string::npos ? "color" : key));
        }
    }
}

BOOST_AUTO_TEST_CASE(the_key_is_the_one_that_the_place_stands_under) {
    write("class.csv", "Name,Age\nAda,old\n");
    write("term.csv", "Week,Difficulty\n1,loud\n");
    write("house.yaml", "paper: a44\n");
    const auto first_of = [&](std::string_view manifest, std::string_view options = "") {
        write("m.yaml", fmt::format("version: 2\nseed: 1\n{}\n", manifest));
        return Json::parse(run(fmt::format("mazepress check --json m.yaml {}", options)).out)["diagnostics"]
            .back();
    };
    for (const auto& [manifest, key] :
         {std::pair("margin: {top: 1cm, left: wide}", "margin"),
          {"sheets:\n  - title: A\n    Mazes per page: 5", "mazes_per_page"},
          {"sheets:\n  - rings: 4", "rings"},
          {"x_level: &level loud\ndifficulty: *level", "difficulty"},
          {"colums: 3", "colums"},
          {"grid: 150x150", "grid"},
          {"template: house.yaml", "paper"},
          {"roster: class.csv", "roster"},
          {"table: term.csv", "difficulty"},
          {"sheets:\n  - {mazes: 1, seed: a}\n  - page: dedication", "page"},
          {"printer: kdp\npaper: 6x9in\nsheets:\n  - mazes: 1", "printer"},
          {"cover: yes\ntitle: A\nsheets:\n  - {mazes: 1}\n  - {mazes: 1, paper: a5}", ""}})
        BOOST_TEST(first_of(manifest).value("key", "") == key, manifest);
    BOOST_TEST(first_of("", "--set wall=thick").value("key", "") == "wall");
    BOOST_TEST(equals(first_of("table: term.csv")["place"]["arguments"],
                      R"({"row":2,"column":"B","heading":"Difficulty"})"));
    const Json said = first_of("edge: smoth");
    BOOST_TEST(equals(said["code"], R"("wrong-value")"));
    BOOST_TEST(equals(said["arguments"]["found"]["arguments"], R"({"text":"smoth"})"));
    BOOST_TEST(
        equals(said["arguments"]["advice"],
               R"({"code":"did-you-mean","arguments":{"name":"smooth"},"text":"did you mean 'smooth'?"})"));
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
