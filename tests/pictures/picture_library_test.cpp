#include "compiler/foundation/inputs/built_in.hpp"
#include "compiler/pipeline/4_layout/page/page_text.hpp"
#include "compiler/readers/illustration/library_art.hpp"
#include "tests/support/scratch.hpp"

namespace mazepress::testing {

BOOST_FIXTURE_TEST_SUITE(picture_library_tests, Scratch)

BOOST_AUTO_TEST_CASE(every_picture_has_line_art_colour_and_a_name_in_each_language) {
    BOOST_TEST(library_pictures().size() > 1000U);
    for (const LibraryPicture& picture : library_pictures()) {
        BOOST_TEST_REQUIRE(picture_called(picture.name) == &picture, picture.name);
        for (const Rendition rendition : {Rendition::light_lines, Rendition::bold_lines, Rendition::colour}) {
            const Box bounds = art_of(picture, rendition).bounds;
            BOOST_TEST_REQUIRE(std::max(bounds.width(), bounds.height()) > 10, picture.name);
        }
        for (const std::string_view language : built_in_names(Shelf::languages))
            BOOST_TEST_REQUIRE(!name_in(language, picture).empty());
    }
}

BOOST_AUTO_TEST_CASE(a_picture_is_found_as_people_type_it) {
    const auto found = [&](const char* names, const char* language) {
        return each(check(fmt::format("seed: 1\nstart_image: [{}]\nmazes: 5\ngrid: 4x4\nlanguage: {}", names,
                                      language),
                          "--strict"),
                    "start_image");
    };
    BOOST_TEST(equals(found("Red Apple, 🐇, ☀️, T. rex, 👍🏽", "en"),
                      R"(["red-apple","rabbit","sun","t-rex","thumbs-up"])"));
    BOOST_TEST(equals(found("lapin, éléphant, ELEPHANT, carrot, fusee", "fr"),
                      R"(["rabbit","elephant","elephant","carrot","rocket"])"));
    BOOST_TEST(has(said_by("mazepress check --set start_image=bee"), "note: 'bee' is taken as 'honeybee'"));
    BOOST_TEST(has(refusal("start_image: rabit"), "did you mean 'rabbit'?"));
    BOOST_TEST(has(refusal("start_image: apple"), "did you mean 'green-apple' or 'red-apple'?"));
}

BOOST_AUTO_TEST_CASE(built_in_outlines_and_users_files_keep_their_names) {
    BOOST_TEST(equals(each(check("seed: 1\nmazes: 3\noutline: [fish, 🐟, picture-fish]"), "outline"),
                      R"(["fish","picture-fish","picture-fish"])"));
    output_of("convert -size 40x40 xc:black PNG:rabbit");
    build("seed: 1\nstart_image: rabbit");
    BOOST_TEST(output_of("pdfimages -list m.pdf | grep -c ' image '") == "1\n");
}

BOOST_AUTO_TEST_CASE(the_command_lists_searches_and_prints) {
    BOOST_TEST(lines_of(output_of("mazepress pictures")).size() == library_pictures().size());
    BOOST_TEST(lines_of(output_of("mazepress pictures dog")).front() == "🐕\tdog");
    BOOST_TEST(lines_of(output_of("mazepress pictures Hund --set language=de")).front() == "🐕\tdog\tHund");
    BOOST_TEST(lines_of(output_of("mazepress pictures teddy bear")).front() == "🧸\tteddy-bear");
    BOOST_TEST(has(refusal("start_image: car"), "did you mean 'automobile'"));
    const Outcome missed = run("mazepress pictures elefant -o none.pdf");
    BOOST_TEST((missed.status == 1 && !exists("none.pdf")));
    BOOST_TEST(has(missed.err, "did you mean 'elephant'?"));
    output_of("mazepress pictures animals -o m.pdf; qpdf --check m.pdf");
    BOOST_TEST(has(page_text(1), "butterfly"));
}

BOOST_AUTO_TEST_CASE(each_picture_is_stored_once_and_stays_vectors) {
    const auto curves = [&](int mazes) {
        build(fmt::format(
            "seed: 1\ngrid: 9x9\nmazes: {}\nstart_image: hedgehog\nfinish_image: hedgehog\nanswers: none",
            mazes));
        return output_of("qpdf --qdf m.pdf - | grep -ao ' c\\b' | wc -l");
    };
    const int for_one = std::stoi(curves(1));
    BOOST_TEST(for_one > 50);
    BOOST_TEST(std::stoi(curves(10)) <= for_one + 2 * 10);  // Each arrow is a curve.
    BOOST_TEST(output_of("pdfimages -list m.pdf | wc -l") == "2\n");
}

BOOST_AUTO_TEST_CASE(colour_pictures_bring_their_notice) {
    const std::string book =
        "seed: 1\ntitle: Zoo\nauthor: Us\nfront_matter: [title, copyright]\ntheme: animals\n";
    build(book);
    BOOST_TEST(lacks(page_text(2) + read("m.pdf"), "Microsoft"));
    build(book + "colour: yes");
    BOOST_TEST(has(page_text(2), "Copyright (c) Microsoft Corporation"));
    BOOST_TEST(has(output_of("pdfinfo -custom m.pdf"), "Permission is hereby granted"));
    BOOST_TEST(has(output_of("mazepress export m.yaml --format svg -o out; cat out/maze-001.svg"),
                   "Permission is hereby granted"));
    BOOST_TEST(has(
        output_of(
            "mazepress export m.yaml --format png -o out; identify -format '%[Copyright]' out/maze-001.png"),
        "Permission is hereby granted"));
    const std::string notices = read(BUILD_FOLDER "/generated/copyright");
    for (const char* part : {"SIL OPEN FONT LICENSE", "Microsoft Corporation", "Unicode, Inc."})
        BOOST_TEST(has(notices, part));
}

BOOST_AUTO_TEST_CASE(a_printed_book_without_the_notice_gets_a_warning) {
    const std::string book =
        "seed: 1\ntitle: Sea\nauthor: Us\nprinter: kdp\npaper: 6x9in\ngrid: 5x5\nmazes: 24\nanswers: "
        "none\ntheme: sea\nstart_image: llama\n";
    check(book, "--strict");
    for (const char* in_colour : {"stock: premium_colour\n", "cover: yes\n"}) {
        BOOST_TEST(has(refusal(book + in_colour, "--strict"),
                       "Fluent Emoji, needs its notice in every copy, and it is printed nowhere"));
        build(book + in_colour + "front_matter: [title, copyright]", "--strict");
        BOOST_TEST(has(page_text(2), "Copyright (c) Microsoft Corporation"));
    }
    const Json notice = read(BUILD_FOLDER "/generated/colour-pictures.txt");
    check(fmt::format("{}cover: yes\nback_matter: [{{page: text, text: {}}}]", book, notice.dump()),
          "--strict");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace mazepress::testing
