#include "compiler/foundation/unicode/unicode.hpp"
#include "tests/support/raster.hpp"

namespace mazepress::testing {
BOOST_FIXTURE_TEST_SUITE(text_tests, Scratch)

BOOST_AUTO_TEST_CASE(every_script_reads_back_from_the_page) {
    const std::vector<std::string> titles{"Zoë",  "Łódź",           "Ελένη", "Лабиринт",   "السلام",
                                          "שלום", "office q\u0303", "नमस्ते",  "(a) \\ b)Tj"};
    std::string manifest = "seed: 1\ngrid: 3x3\nanswers: none\nsheets:\n";
    for (const std::string& title : titles) manifest += fmt::format("- title: '{}'\n", title);
    build(manifest);
    for (std::size_t page = 0; page < titles.size(); ++page) {
        BOOST_TEST(has(page_text(static_cast<int>(page) + 1), titles[page]));
    }
    output_of("qpdf --check m.pdf");
}

BOOST_AUTO_TEST_CASE(arabic_letters_join_and_hebrew_runs_from_the_right) {
    build("seed: 1\ngrid: 3x3\ntemplate: plain\nfont_size: 30\nsheets: [{title: سبب}, {title: אב}]");
    const std::vector<std::vector<Word>> pages = words_by_page(*this);
    const Raster page = render(*this, 1, 200);
    const Box word =
        page.ink(
                std::ranges::max(pages[0], {}, [](const Word& one) { return one.box.height(); }).box.grown(1))
            .value();
    BOOST_TEST(word.width() > 15);
    for (int step = 1; step < 40; ++step) {
        const double x = word.left + word.width() * step / 40;
        BOOST_TEST(page.ink({x, word.top, x + 1.5 * page.pixel(), word.bottom}).has_value());
    }
    BOOST_TEST(output_of("mutool trace m.pdf 2 2>/dev/null | grep -o 'unicode=\"\\(א\\|ב\\)' | cut "
                         "-d '\"' -f 2 | tr -d '\\n'") == "בא");
}

BOOST_AUTO_TEST_CASE(lines_break_where_a_reader_expects) {
    const auto pieces = [](std::string_view text) {
        std::string marked;
        for (std::size_t from = 0; const std::size_t start : line_starts(text)) {
            marked.append(text.substr(from, start - from)) += '|';
            from = start;
        }
        return marked;
    };
    BOOST_TEST(pieces("迷路、です。") == "迷|路、|で|す。|");
    BOOST_TEST(pieces("เขาวงกตสนุก").ends_with("|สนุก|"));
    BOOST_TEST(pieces("Prêt ? Laby\u00ADrinth 4/10") == "Prêt ? |Laby\u00ADrinth |4/10|");

    build(
        "seed: up-and-down-and-up-and-down\npaper: 60x150mm\nmargin: 5\ngrid: 3x3\ninstructions: "
        "Hither-and-thither-and-roundabout-we-go");
    const std::string text = output_of("pdftotext -l 1 -layout m.pdf -");
    BOOST_TEST(has(text, "Hither-and-thither-\n"));
    BOOST_TEST(has(text, "roundabout-we-go"));
    BOOST_TEST(has(text, "up-and-down-and-up-and-down"));
}

BOOST_AUTO_TEST_CASE(a_character_that_no_font_has_is_named) {
    const std::string messages = refusal("seed: 1\nsheets:\n  - title: \"A \\U0010FFFD\"\n    mazes: 3");
    BOOST_TEST(has(messages, "m.yaml:3:12: error: no installed font has the character U+10FFFD"));
    BOOST_TEST(has(messages, "1 mistake"));
}

BOOST_AUTO_TEST_CASE(a_font_is_chosen_by_family_or_by_file) {
    build("seed: 1\nfont: dejavu serif");
    BOOST_TEST(has(output_of("pdffonts m.pdf"), "+DejaVuSerif-Bold"));
    output_of(
        "mkdir fonts; cp \"$(fc-list -f '%{file}\\n' 'Cantarell:fontformat=CFF' | grep Regular | head -1)\" "
        "fonts/own.otf");
    build("seed: 1\ntitle: Quiz time\nfont: fonts/own.otf");
    BOOST_TEST(output_of("pdffonts m.pdf | tail -n +3 | cut -c 8-45 | tr -s ' '") ==
               "Cantarell-Regular CID Type\n");
    BOOST_TEST(has(page_text(1), "Quiz time"));

    // The PNG's letters are outlines from the whole font, so they check the codes of the embedded subset.
    const Raster outlined(output_of("mazepress export m.yaml --pages --format png -o out; mutool draw -q -w "
                                    "1275 -h 1650 -F pgm -o - out/page-001.png"),
                          150);
    BOOST_TEST(render(*this, 1).stray_share(outlined) < 0.0005);
}

BOOST_AUTO_TEST_CASE(every_stamp_typed_back_rebuilds_its_maze) {
    for (const char* keys :
         {R"(roster: ["Ada\u200e"])", R"(roster: ["\u202EAda"])", R"(roster: ["Quill, Nora"])",
          R"(seed: " two  spaces ")", R"(seed: "a\u00a0b\u00adc")", R"(seed: "Week 1: #2")",
          R"(seed: "a · b")", R"(seed: "[x]")", R"(seed: "two\nlines")", R"(outline: {text: "?"})",
          R"(outline: {text: "A,\u200dB"})", "outline: {text: R}\nfont: DejaVu Serif",
          "difficulty: 6\nweave: 12.5%\nbraid: some\nentrance: random",
          "shape: circle\ntrail: {count_by: 2}\nreroll: [1]"}) {
        BOOST_TEST_CONTEXT(keys) {
            const Json first =
                build(fmt::format("paper: a3\ngrid: hard\npage_numbers: no\n{}", keys))["mazes"][0];
            const std::vector<std::string> typed =
                lines_of(output_of(R"(pdftotext -l 1 m.pdf - | grep '^seed ' | sed 's/ · /\n/g' | sed -E '
                s/^(seed|outline|heading_font|braid|weave) /\1: /; s/^(backtracker)$/algorithm: \1/; s/^(corners|centre|random)$/entrance: \1/
                s/^(rectangle) /shape: \1\ngrid: /; s/^(circle) ([0-9]+) rings/shape: \1\nrings: \2/')"));
            std::string manifest = "paper: a3\n";
            std::string options;
            for (std::string line : typed) {
                manifest += line + "\n";
                options += fmt::format(" --set '{}'", line.replace(line.find(": "), 2, "="));
            }
            for (const Json& again : {check(manifest), check("paper: a3", options)}) {
                for (const char* field : {"cells", "dead_ends", "route", "difficulty"})
                    BOOST_TEST(again["mazes"][0][field] == first[field], manifest);
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(a_names_direction_marks_affect_only_that_name) {
    for (const char* name : {R"(\u202EAda)", R"(Ada\u2069\u202E)", R"(\u2067Ada)", R"(Ada\u200F)", "ليلى"}) {
        build(fmt::format(
            "seed: s\nroster: [\"{}\"]\nsheets: [{{title: \"{{name}} 2 is lost\"}}, {{title: Week 3}}]",
            name));
        const auto letters = [&](int page) {
            return output_of(fmt::format(
                "mutool trace m.pdf {} 2>/dev/null | grep -o 'unicode=\"[!-~]' | cut -c 10 | tr -d '\\n'",
                page));
        };
        BOOST_TEST(has(letters(1), "2islost"), name);
        BOOST_TEST(has(letters(1), "rectangle20x20backtrackercorners"), name);
        BOOST_TEST(has(letters(4), "Maze2Week3"), name);
    }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace mazepress::testing
