#include "tests/support/scratch.hpp"

// What a run may write over, and two runs at once.
namespace mazepress::testing {
namespace {

struct SmallBook : Scratch {
    SmallBook() {
        write("m.yaml",
              "version: 2\ntemplate: book\ntitle: B\nseed: a\ncover: {spine: 6mm}\nanswers: separate\nmazes: "
              "2\ngrid: 6x6");
    }

    /// The command must fail with the message, and change no file.
    void expect_refusal(const std::string& command, std::string_view message) const {
        const char* listing = "find . -type f ! -name 'std*' | sort | xargs md5sum";
        const std::string before = output_of(listing);
        const Outcome outcome = run(command);
        BOOST_TEST(outcome.status == 1, command);
        BOOST_TEST(has(outcome.err, message));
        BOOST_TEST(output_of(listing) == before);
    }
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(overwriting_tests, SmallBook)

BOOST_AUTO_TEST_CASE(anothers_file_is_kept_unless_its_name_was_typed) {
    output_of("mazepress m.yaml -o ours.pdf");
    for (const char* name : {"m.pdf", "m-cover.pdf", "m-answers.pdf"}) {
        for (const char* maker : {"echo mine >", "pdfunite ours.pdf ours.pdf", "qpdf ours.pdf --rotate=90",
                                  "(cat ours.pdf; printf 'trailer <</Prev 9>>\\n%%%%EOF\\n') >"}) {
            output_of(fmt::format("rm -f m*.pdf; {} {}", maker, name));
            expect_refusal("mazepress m.yaml", fmt::format("'{}' is not as mazepress made it", name));
        }
    }
    output_of("rm m*.pdf; echo mine > m.pdf; mazepress m.yaml -o m.pdf; cmp m.pdf ours.pdf");
}

BOOST_AUTO_TEST_CASE(our_own_files_and_empty_ones_are_replaced) {
    const std::string for_a_printer =
        " --set printer=lulu --set paper=6x9in --set mazes=40 --set answers=back";
    output_of("touch m.pdf; mazepress m.yaml; mazepress m.yaml" + for_a_printer);
    output_of(
        "mazepress m.yaml; mazepress m.yaml -o again.pdf; cmp m.pdf again.pdf; cmp m-cover.pdf "
        "again-cover.pdf");
}

BOOST_AUTO_TEST_CASE(an_export_replaces_only_its_own_pictures_and_never_a_puzzle_by_its_solution) {
    for (const char* format : {"svg", "png"}) {
        const std::string command = fmt::format("mazepress export m.yaml --format {0} -o {0}", format);
        output_of(fmt::format("{0} --solution; {0}; {0} --both; {0} --set seed=b", command));
        const std::string puzzle = fmt::format("{0}/maze-001.{0}", format);
        const std::string before = read(puzzle);
        BOOST_TEST(has(said_by(command + " --set seed=b --solution"), "the solutions go beside them"));
        BOOST_TEST((read(puzzle) == before));
        output_of(
            fmt::format("{0}-alone --set seed=b --solution; cmp {1}-alone/maze-001.{1} {1}/maze-001-key.{1}",
                        command, format));
    }
    output_of(
        "rsvg-convert -f svg svg/maze-001.svg > mine; mv mine svg/maze-002.svg; convert -size 9x9 xc:red "
        "png/maze-002.png");
    expect_refusal("mazepress export m.yaml --format svg -o svg",
                   "'svg/maze-002.svg' is not as mazepress made it");
    expect_refusal("mazepress export m.yaml --format png -o png",
                   "'png/maze-002.png' is not as mazepress made it");
    BOOST_TEST(output_of("identify -regard-warnings -format %c png/maze-001-key.png") ==
               "A mazepress solution");
}

BOOST_AUTO_TEST_CASE(an_exported_svg_that_was_edited_as_text_is_kept) {
    const std::string command = "mazepress export m.yaml --format svg -o out";
    output_of(command + "; sed -i 's/#ffffff/#ffeeee/' out/maze-002.svg");
    expect_refusal(command, "'out/maze-002.svg' is not as mazepress made it");
}

BOOST_AUTO_TEST_CASE(a_read_only_file_is_never_replaced) {
    output_of("mazepress m.yaml; mazepress lock m.yaml; chmod 444 m-answers.pdf m.lock");
    expect_refusal("mazepress m.yaml --set mazes=3", "'m-answers.pdf' is read-only");
    expect_refusal("mazepress m.yaml -o m-answers.pdf", "'m-answers.pdf' is read-only");
    expect_refusal("mazepress lock m.yaml --release 1", "'m.lock' is read-only");
}

BOOST_AUTO_TEST_CASE(a_stale_answers_file_is_named) {
    BOOST_TEST(lacks(said_by("mazepress m.yaml; mazepress m.yaml"), "earlier build"));
    const Outcome outcome = run("mazepress m.yaml --strict --set seed=b --set answers=none");
    BOOST_TEST(outcome.status == 0);
    BOOST_TEST(has(outcome.err, "note: 'm-answers.pdf' is left from an earlier build"));
    BOOST_TEST(exists("m-answers.pdf"));
}

BOOST_AUTO_TEST_CASE(a_run_puts_nothing_in_place_during_anothers_turn) {
    // Both runs have written their temporary files before either may go on.
    const std::string at_once = R"(touch .mazepress-busy; {} & one=$!; {} & other=$!
        until [ $(ls -A | grep -o 'mazepress-[0-9]*-' | sort -u | wc -l) = 2 ]; do touch .mazepress-busy; sleep 0.05; done
        ls > during; rm .mazepress-busy; wait $one && echo won || echo lost; wait $other && echo won || echo lost)";
    BOOST_TEST(output_of(fmt::format(fmt::runtime(at_once), "mazepress m.yaml",
                                     "mazepress m.yaml --set seed=b")) == "won\nwon\n");
    BOOST_TEST(lacks(read("during"), ".pdf"));
    output_of("mazepress m.yaml -o a.pdf; mazepress m.yaml --set seed=b -o b.pdf");
    const std::string winner = read("m.pdf") == read("a.pdf") ? "a" : "b";
    for (const char* part : {".pdf", "-answers.pdf", "-cover.pdf"})
        BOOST_TEST((read(std::string("m") + part) == read(winner + part)));

    output_of("mazepress lock m.yaml");
    const Outcome releases = run(fmt::format(fmt::runtime(at_once), "mazepress lock m.yaml --release 1",
                                             "mazepress lock m.yaml --release 2"));
    BOOST_TEST(has(releases.err, "another run has just changed 'm.lock'"));
    BOOST_TEST(equals(each(check(read("m.yaml")), "locked"),
                      releases.out == "won\nlost\n" ? "[false,true]" : "[true,false]"));
}

BOOST_AUTO_TEST_CASE(the_turn_of_a_run_that_was_killed_comes_to_an_end) {
    output_of("touch .mazepress-busy; mazepress m.yaml");
    BOOST_TEST(exists("m.pdf"));
    BOOST_TEST(!exists(".mazepress-busy"));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace mazepress::testing
