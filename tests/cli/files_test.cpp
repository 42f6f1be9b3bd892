#include "tests/support/scratch.hpp"

namespace mazepress::testing {
namespace {

struct SmallPack : Scratch {
    SmallPack() { write("m.yaml", "seed: 1\ngrid: 5x5\nmazes: 3\n"); }
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(files_tests, SmallPack)

BOOST_AUTO_TEST_CASE(a_default_name_is_not_followed_to_another_kind_of_file) {
    write("diary.txt", "dear diary");
    for (const char* script :
         {"ln -s diary.txt m.pdf; mazepress m.yaml",
          "ln -s diary.txt o-answers.pdf; mazepress m.yaml --set answers=separate -o o.pdf",
          "mkdir out; ln -s ../diary.txt out/maze-002.svg; mazepress export m.yaml --format svg -o out"}) {
        const Outcome outcome = run(script);
        BOOST_TEST(outcome.status == 1);
        BOOST_TEST(has(outcome.err, "diary.txt', is not as mazepress made it"));
        BOOST_TEST(read("diary.txt") == "dear diary");
    }
}

BOOST_AUTO_TEST_CASE(a_link_to_a_pdf_is_followed) {
    output_of("mazepress m.yaml -o published.pdf; ln -s published.pdf m.pdf");
    const std::string first = read("published.pdf");
    output_of("mazepress m.yaml --set seed=2; test -L m.pdf");
    BOOST_TEST((read("published.pdf") != first));
}

BOOST_AUTO_TEST_CASE(an_output_named_as_a_descriptor_is_appended_to_a_log) {
    const std::string report = output_of("mazepress m.yaml --report -");
    for (const char* options :
         {"/dev/stdout >> log", "/dev/stderr 2>> log", "/dev/fd/7 7>> log", "/proc/self/fd/1 >> log"}) {
        write("log", "earlier\n");
        output_of(fmt::format("mazepress m.yaml -q --report {}", options));
        BOOST_TEST(read("log") == "earlier\n" + report, options);
    }
    BOOST_TEST(output_of("mazepress m.yaml -o /dev/stdout > out; cmp out m.pdf && echo same") == "same\n");
}

BOOST_AUTO_TEST_CASE(a_pipe_with_no_writer_is_refused) {
    output_of("mkfifo pipe.txt");
    for (const char* options : {"pipe.txt", "m.yaml --set roster=pipe.txt", "m.yaml --set template=pipe.txt",
                                "m.yaml --set start_image=pipe.txt", "m.yaml --set font=./pipe.txt"}) {
        const Outcome outcome = run(fmt::format("timeout 100 mazepress check {}", options));
        BOOST_TEST(outcome.status == 1, options);
        BOOST_TEST(has(outcome.err, "a pipe that nothing writes to"));
    }
}

BOOST_AUTO_TEST_CASE(a_pipe_with_a_writer_is_read_however_slow) {
    for (const char* script :
         {"mazepress check m.yaml --json --set roster=<(echo Ada)",
          "mazepress check m.yaml --json --set roster=<(sleep 1; echo Ada)",
          "echo Ada | mazepress check m.yaml --json --set roster=/dev/stdin",
          "mkfifo pipe; (sleep 1; echo Ada) > pipe & mazepress check m.yaml --json --set roster=pipe"}) {
        BOOST_TEST(equals(each(Json::parse(output_of(script)), "pupil"), R"(["Ada", "Ada", "Ada"])"));
    }
}

BOOST_AUTO_TEST_CASE(export_says_what_it_replaced_and_what_is_left_over) {
    const std::string command = "mazepress export m.yaml --format svg -o out";
    BOOST_TEST(lacks(said_by(command + "; touch out/notes.txt; " + command), "note:"));
    const Outcome shorter = run(command + " --set seed=other --set mazes=1");
    BOOST_TEST(has(shorter.err, "replaced 1 different picture in out: maze-001.svg"));
    BOOST_TEST(has(shorter.err,
                   "out still holds 2 files from an earlier export: from maze-002.svg to maze-003.svg"));
    BOOST_TEST(output_of("ls out") == "maze-001.svg\nmaze-002.svg\nmaze-003.svg\nnotes.txt\n");
    BOOST_TEST(has(said_by(command + " --both; " + command + " --set seed=2"),
                   "from maze-001-key.svg to maze-003-key.svg"));
}

BOOST_AUTO_TEST_CASE(a_template_or_theme_reads_only_its_own_folder_and_the_manifests) {
    output_of(
        R"(mkdir -p pack style/lists pack-private; echo Ada | tee {pack,style/lists,pack-private}/names.txt
                 convert -size 9x9 xc:red pack-private/photo.png; ln -s ../pack-private/names.txt style/link.txt
                 printf 'seed: 1\ntemplate: ../style/s.yaml' > pack/m.yaml
                 echo 'roster: ../pack-private/names.txt' | tee style/inner.yaml > style/volume.yaml
                 echo 'stories: [{hero: ../pack-private/photo.png, goal: star, title: T}]' > style/theme.yaml)");
    const auto outcome_with = [&](const std::string& line) {
        write("style/s.yaml", line);
        return run("mazepress check pack/m.yaml --strict");
    };
    for (const char* near : {"roster: lists/names.txt", "roster: ../pack/names.txt"})
        BOOST_TEST(outcome_with(near).status == 0, near);
    const char* refusal = "a template or theme may read only files in its own folder or the manifest's";
    for (const char* far :
         {"roster: ../pack-private/names.txt", "roster: link.txt", "roster: {file: lists/../link.txt}",
          "roster: /etc/hostname", "start_image: ../pack-private/photo.png",
          "outline: ../pack-private/photo.png", "quiz: {questions: ../pack-private/names.txt}",
          "font: ../pack-private/none.ttf", "back_matter: [{page: ../pack-private/none.pdf}]",
          "template: ../pack-private/names.txt", "template: inner.yaml", "theme: theme.yaml",
          "avoid: volume.yaml"}) {
        const Outcome outcome = outcome_with(far);
        BOOST_TEST(outcome.status == 1, far);
        BOOST_TEST(has(outcome.err, refusal), far);
        BOOST_TEST(lacks(outcome.err + outcome.out, "Ada"));
    }
    write("pack/m.yaml", "seed: 1\ntheme: ../style/theme.yaml");
    BOOST_TEST(has(said_by("mazepress check pack/m.yaml"), refusal));
    write("pack/m.yaml", "seed: 1\nroster: ../pack-private/names.txt");
    output_of("mazepress check pack/m.yaml --strict");
}

BOOST_AUTO_TEST_CASE(a_pack_of_too_many_pages_is_refused) {
    output_of(
        "mazepress --set mazes=1000 --set grid=2x2 --set answers=none -o long.pdf; seq -f 'Pupil%g' 300 > "
        "class.txt");
    BOOST_TEST(has(refusal("roster: class.txt\norder: pupil\nsheets: [{page: long.pdf}, {}]"),
                   "more than the limit of 250,000 pages"));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace mazepress::testing
