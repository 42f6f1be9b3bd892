#include "compiler/cli/console.hpp"
#include "compiler/cli/options.hpp"
#include "tests/support/scratch.hpp"

namespace mazepress::testing {
BOOST_FIXTURE_TEST_SUITE(commands_tests, Scratch)

BOOST_AUTO_TEST_CASE(build_names_its_output_and_sums_up) {
    write("packs/term.v2.yaml", "seed: 1\nmazes: 3");
    const Outcome outcome = run("mazepress packs/term.v2.yaml");
    BOOST_TEST(outcome.err == "wrote packs/term.v2.pdf: 3 mazes on 6 pages\n");
    BOOST_TEST(outcome.out == "");
    BOOST_TEST(exists("packs/term.v2.pdf"));
    BOOST_TEST(said_by("mazepress build -q --set grid=20x24 -o m.pdf && test -s m.pdf") == "");
}

BOOST_AUTO_TEST_CASE(the_report_has_the_promised_fields) {
    Json report = build("seed: 2026");
    BOOST_TEST(report == check("seed: 2026"));
    Json& maze = report["mazes"][0];
    BOOST_TEST(maze.erase("difficulty") == 1U);
    for (const char* box : {"box_mm", "answer_box_mm"}) {
        BOOST_TEST((maze[box][0] == 12.7 && maze[box][2] == 190.5 && maze[box][3] == 190.5));
        maze.erase(box);
    }
    BOOST_TEST(equals(
        report,
        R"({"version": 1, "pages": 2, "diagnostics": [], "mazes": [{"number": 1, "sheet": 1, "title": "Maze 1", "seed": "2026",
        "shape": "rectangle", "columns": 20, "rows": 20, "algorithm": "backtracker", "entrance": "corners", "cells": 400, "passages": 399,
        "dead_ends": 39, "route": 167, "cell_mm": 9.525, "wall_mm": 0.55, "corridor_mm": 8.975, "page": 1, "answer_page": 2}]})"));
}

BOOST_AUTO_TEST_CASE(check_prints_details_and_writes_nothing) {
    write("m.yaml", "seed: 2026");
    const std::string details = output_of("mazepress check m.yaml | tr -s ' '");
    BOOST_TEST(has(details, "paper letter (215.9 x 279.4 mm), 1 to a page, 1 page"));
    BOOST_TEST(has(details, "1 2026 rectangle 20x20 backtracker 9.525 8.975 400 399 39 167 "));
    BOOST_TEST(output_of("ls") == "m.yaml\n");
    write("m.yaml", "seed: 1\ncols: 4");
    const Outcome failed = run("mazepress check m.yaml --json");
    BOOST_TEST(failed.status == 1);
    BOOST_TEST(equals(Json::parse(failed.out)["diagnostics"],
                      R"([{"severity": "error", "file": "m.yaml", "line": 2, "column": 1, "length": 4,
             "message": "unknown key 'cols'", "hint": "did you mean 'columns'?", "code": "unknown-key", "key": "cols",
             "arguments": {"key": "cols", "advice": {"code": "did-you-mean", "arguments": {"name": "columns"},
                                                     "text": "did you mean 'columns'?"}}}])"));
}

BOOST_AUTO_TEST_CASE(strict_fails_on_a_warning) {
    BOOST_TEST(build("seed: 1\ngrid: 40x40")["diagnostics"].size() == 1U);
    BOOST_TEST(has(refusal("seed: 1\ngrid: 40x40", "--strict"), "--strict fails the run on 1 warning"));
    BOOST_TEST(equals(build("seed: 1\ngrid: 60x60\nmin_cell: 3mm", "--strict")["diagnostics"], "[]"));
}

BOOST_AUTO_TEST_CASE(a_wrong_command_line_has_status_two) {
    write("m.yaml", "seed: 1");
    for (const char* words :
         {"", "biuld m.yaml", "build", "m.yaml --stric", "m.yaml other.yaml", "m.yaml -j 0", "m.yaml -o",
          "m.yaml --set grid", "m.yaml --json", "export m.yaml -o d", "export m.yaml --format gif -o d",
          "init nonesuch", "schema x", "--set seed=1", "- --watch -o x.pdf"}) {
        const Outcome outcome = run(fmt::format("mazepress {}", words));
        BOOST_TEST(outcome.status == 2, words);
        BOOST_TEST(has(outcome.err, "mazepress: error: "));
    }
    BOOST_TEST(run("mazepress missing.yaml").status == 1);
}

BOOST_AUTO_TEST_CASE(init_writes_a_starter_with_a_fresh_seed_and_never_overwrites) {
    BOOST_TEST(has(output_of("mazepress init"), "  single "));
    const std::string first = read("term.yaml");
    BOOST_TEST(has(said_by("mazepress init"), "'term.yaml' already exists"));
    BOOST_TEST(read("term.yaml") == first);
    BOOST_TEST(output_of("for run in 1 2 3; do mazepress init -o - | grep -E '^seed: [1-9][0-9]{0,5} '; done "
                         "| sort -u | wc -l") != "1\n");
}

BOOST_AUTO_TEST_CASE(help_and_the_manuals_cover_every_option) {
    const std::string help = output_of("mazepress --help");
    const Outcome man =
        run("MANWIDTH=200 LC_ALL=C man --warnings -l '" BUILD_FOLDER "/generated/mazepress.1'");
    BOOST_TEST(man.err == "");
    const std::string manual = read(SOURCE_FOLDER "/docs/reference/commands.md");
    for (const OptionInfo& option : all_options()) {
        for (const std::string& text : {help, man.out, manual}) {
            BOOST_TEST(has(text, fmt::format("--{}", option.name)));
        }
    }
    BOOST_TEST(lacks(output_of("mazepress check --help"), "--depfile"));
    BOOST_TEST(output_of("mazepress --version") == fmt::format("mazepress {}\n", program_version()));
    for (const Example& example : all_examples()) output_of(std::string(example.command_line));
}

BOOST_AUTO_TEST_CASE(the_shells_complete_commands_and_options) {
    const auto bash = [&](const char* words, int index) {
        return output_of(
            fmt::format("set +e; source '{}/generated/mazepress.bash'; COMP_WORDS=({}); COMP_CWORD={}; "
                        "_mazepress; echo \"${{COMPREPLY[*]}}\"",
                        BUILD_FOLDER, words, index));
    };
    BOOST_TEST(bash("mazepress ch", 1) == "check\n");
    BOOST_TEST(bash("mazepress export --so", 2) == "--solution\n");
    BOOST_TEST(bash("mazepress build --set algo", 3) == "algorithm=\n");
    write(
        "complete.zsh",
        R"(zmodload zsh/zpty
        zpty shell zsh -f
        zpty -w shell "fpath=(')" BUILD_FOLDER
        R"(/generated' \$fpath); autoload compinit; compinit -u -D; mazepress() { echo got \$@ end\${:-}ed }"
        zpty -w shell $'mazepress exp\t--sol\t--format p\t'
        zpty -r shell seen '*ended*'
        print $seen)");
    BOOST_TEST(has(output_of("timeout 60 zsh -f complete.zsh"), "got export --solution --format png ended"));
}

BOOST_AUTO_TEST_CASE(progress_appears_on_a_terminal_once_the_work_has_taken_a_while) {
    const auto shown_after = [](std::chrono::milliseconds wait, bool redraws) {
        std::string screen;
        Screen::Time time;
        Console console(
            {redraws, false, [&](std::string_view text) { screen += text; }, [&] { return time; }});
        console.begin_work();
        time += wait;
        console.show_progress("carving", 1, 10);
        console.say("done");
        return screen;
    };
    BOOST_TEST(shown_after(Console::patience, true) ==
               "\rcarving         [###                           ] 1/10\x1b[K\r\x1b[Kdone\n");
    BOOST_TEST(shown_after(Console::patience / 2, true) == "done\n");
    BOOST_TEST(shown_after(Console::patience, false) == "done\n");
}

BOOST_AUTO_TEST_CASE(a_slow_build_shows_progress_on_a_terminal_only) {
    // The comments overfill the pipe, so the pause starts after the program's clock, however fast the
    // machine.
    write("slow", fmt::format("(yes '#' | head -c 2000000; sleep {}; echo seed: 1) | mazepress - -o m.pdf",
                              1.1e-3 * Console::patience.count()));
    BOOST_TEST(has(output_of("TERM=xterm script -qec 'bash slow' /dev/null"), "[#"));
    BOOST_TEST(said_by("bash slow") == "wrote m.pdf: 1 maze on 2 pages\n");
}

BOOST_AUTO_TEST_CASE(watch_survives_a_broken_edit_and_follows_the_template) {
    write("m.yaml", "seed: 1\ntemplate: style.yaml");
    write("style.yaml", "mazes: 1");
    BOOST_TEST(output_of(R"(
        timeout 100 mazepress m.yaml --watch 2> log & trap "kill $!" EXIT
        await() { until grep -qs "$1" log; do kill -0 $!; sleep 0.02; done; }
        pages() { qpdf --show-npages m.pdf; }
        await '1 maze on'; pages
        echo 'mazes: [' > style.yaml; await 'never closed'; pages
        rm style.yaml; await 'cannot read'
        echo 'mazes: 3' > new; mv new style.yaml; await '3 mazes on'; pages)") == "2\n2\n6\n");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace mazepress::testing
