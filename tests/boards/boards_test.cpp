#include <algorithm>
#include <functional>
#include <map>
#include <set>
#include <sstream>
#include <utility>

#include "tests/support/raster.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/tricks.hpp"

namespace mazepress::testing {
namespace {

using AnswerTo = std::function<std::string(const std::string& question)>;

std::string product_of(const std::string& question) {
    int left = 0;
    int right = 0;
    std::string sign;
    std::istringstream(question) >> left >> sign >> right;
    BOOST_TEST_REQUIRE(sign == "×", question);
    return std::to_string(left * right);
}

/// A board as a child sees it: what each box asks, and the label of the path to each box that it joins.
struct SeenBox {
    std::string question;
    std::map<std::size_t, std::string> labels;

    bool operator==(const SeenBox&) const = default;
};
using SeenBoard = std::vector<SeenBox>;

SeenBoard reported_board(const Json& maze) {
    SeenBoard board;
    for (const Json& box : maze["boxes"]) {
        board.push_back({box["question"], {}});
        for (const Json& path : box["paths"]) board.back().labels[path["to"]] = path["label"];
    }
    return board;
}

bool holds(const Box& box, Point at) {
    return box.contains(Box::spanning(at, at));
}

/// Takes only the places of the boxes from the report. A path is there if both of its edges are inked just
/// outside each of its boxes, and its label is the number that stands half way along it.
SeenBoard printed_board(const Json& maze, const std::vector<Word>& words, const Raster& ink) {
    std::vector<Box> boxes;
    for (const Json& box : maze["boxes"]) boxes.push_back(box_of(box["box_mm"]));
    const auto text_in = [&](const Box& area) {
        std::string text;
        for (const Word& word : words) {
            if (holds(area, word.box.centre())) text += (text.empty() ? "" : " ") + word.text;
        }
        return text;
    };
    const auto leaves = [&](const Box& box, Point towards) {
        const Point step = unit(towards - box.centre());
        Point at = box.centre();
        while (holds(box.grown(0.8), at)) at = at + step * 0.1;
        return ink.darkest(at, 0.1) < 250;
    };
    const Box all = box_of(maze["box_mm"]);
    const Size pitch{all.width() / maze["columns"].get<int>(), all.height() / maze["rows"].get<int>()};
    SeenBoard board(boxes.size());
    for (std::size_t one = 0; one < boxes.size(); ++one) {
        if (one + 1 < boxes.size()) board[one].question = text_in(boxes[one]);
        for (std::size_t other = 0; other < boxes.size(); ++other) {
            const Point middle = midpoint(boxes[one].centre(), boxes[other].centre());
            const Point apart = boxes[other].centre() - boxes[one].centre();
            const bool is_next_to_it = one != other && std::abs(apart.x) < 1.5 * pitch.width &&
                                       std::abs(apart.y) < 1.5 * pitch.height;
            if (is_next_to_it && leaves(boxes[one], middle) && leaves(boxes[other], middle))
                board[one].labels[other] = text_in(Box::around(middle, {4, 4}));
        }
    }
    return board;
}

/// The boxes that a child passes who answers every question rightly, up to the finish or the first repeat.
std::vector<std::size_t> walk_from(std::size_t box, const SeenBoard& board, const AnswerTo& answer_to) {
    std::vector<std::size_t> walk{box};
    while (walk.back() + 1 < board.size()) {
        const SeenBox& here = board[walk.back()];
        const std::string answer = answer_to(here.question);
        const auto has_it = [&](const auto& path) { return path.second == answer; };
        BOOST_TEST_REQUIRE(std::ranges::count_if(here.labels, has_it) == 1, here.question);
        const std::size_t next = std::ranges::find_if(here.labels, has_it)->first;
        if (std::ranges::count(walk, next) > 0) break;
        walk.push_back(next);
    }
    return walk;
}

std::size_t fewest_paths_to_finish(const SeenBoard& board) {
    std::set<std::size_t> reached{0};
    std::size_t paths = 0;
    for (; !reached.contains(board.size() - 1); ++paths) {
        for (const std::size_t box : std::set(reached)) {
            for (const auto& path : board[box].labels) reached.insert(path.first);
        }
    }
    return paths;
}

/// Holds a board to the manual's rules, and returns its route.
std::vector<std::size_t> referee_board(const SeenBoard& board, const AnswerTo& answer_to) {
    std::vector<std::size_t> route = walk_from(0, board, answer_to);
    BOOST_TEST_REQUIRE(route.back() == board.size() - 1);
    BOOST_TEST(fewest_paths_to_finish(board) < route.size() - 1);
    for (std::size_t box = 0; box + 1 < board.size(); ++box) {
        if (std::ranges::count(route, box) > 0) {
            BOOST_TEST(board[box].labels.size() >= (box == 0 ? 2U : 3U));
        } else {
            const std::vector<std::size_t> astray = walk_from(box, board, answer_to);
            BOOST_TEST(astray.size() >= 3U);
            BOOST_TEST((std::ranges::find_first_of(astray, route) == astray.end()));
        }
    }
    return route;
}

std::string long_question(int number) {
    return fmt::format("What does part number {} of a flowering plant do for the rest of it?", number);
}

std::string long_answer(int number) {
    return fmt::format("It carries water up to leaf {}", number);
}

std::string long_questions(int count) {
    std::string manifest = "version: 2\nseed: plants\nquiz:\n  questions:\n";
    for (int number = 1; number <= count; ++number)
        manifest += fmt::format("    - {} = {}\n", long_question(number), long_answer(number));
    return manifest;
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(boards_tests, Scratch)

BOOST_AUTO_TEST_CASE(a_board_is_solved_from_its_printed_page) {
    const Json report = build(R"(
version: 2
seed: printed
answers: none
check_word: no
board: boxes
quiz: {times: [6, 7, 8]}
sheets: [{mazes: 3}, {mazes_per_page: 2}, {theme: farm, mazes: 2}, {steps: 15}, {orientation: landscape}])",
                              "--strict");
    const std::vector<std::vector<Word>> words = words_by_page(*this);
    const std::vector<Raster> pages = render_all(*this, 120);
    for (const Json& maze : report["mazes"]) {
        const auto page = maze["page"].get<std::size_t>() - 1;
        const SeenBoard board = printed_board(maze, words[page], pages[page]);
        BOOST_TEST_REQUIRE((board == reported_board(maze)), "maze " << maze["number"]);
        const std::vector<std::size_t> route = referee_board(board, product_of);
        Json answers;
        for (std::size_t step = 0; step + 1 < route.size(); ++step)
            answers.push_back(product_of(board[route[step]].question));
        BOOST_TEST(answers == maze["answers"]);
    }
}

BOOST_AUTO_TEST_CASE(every_number_of_steps_gives_a_sound_board_with_no_question_twice) {
    std::string manifest =
        "version: 2\nseed: steps\npaper: a3\nanswers: none\nboard: boxes\nquiz: {times: [3, 4, 6, 7, 8, 9]}\n"
        "mazes: 8\nsheets:\n";
    for (int steps = 3; steps <= 24; ++steps) manifest += fmt::format("  - steps: {}\n", steps);
    const Json report = check(manifest, "--strict");
    BOOST_TEST(report["mazes"].size() == 8 * 22U);
    for (const Json& maze : report["mazes"]) {
        const SeenBoard board = reported_board(maze);
        BOOST_TEST(referee_board(board, product_of).size() - 1 == maze["sheet"].get<std::size_t>() + 2);
        std::set<std::string> questions;
        for (const SeenBox& box : board) BOOST_TEST(questions.insert(box.question).second, box.question);
    }
}

BOOST_AUTO_TEST_CASE(every_topic_fits_two_to_a_page_under_a_theme) {
    std::string manifest = "version: 2\nseed: 1\nlanguage: en-US\ntheme: farm\nmazes_per_page: 2\nsheets:\n";
    for (const std::string& topic : lines_of(output_of("mazepress topics | cut -f 1"))) {
        for (const int level : {1, 2, 3})
            manifest += fmt::format("  - quiz: {{topic: {}, level: {}}}\n", topic, level);
    }
    BOOST_TEST(check(manifest, "--strict")["mazes"].size() >= 2 * 3 * 40U);
}

BOOST_AUTO_TEST_CASE(a_quiz_with_walls_takes_steps_too) {
    for (const Json& answers :
         each(check("version: 2\nseed: 1\nmazes: 5\nquiz: {times: 7}\nsteps: 6"), "answers"))
        BOOST_TEST(answers.size() == 6U);
}

BOOST_AUTO_TEST_CASE(no_trick_beats_guessing_by_more_than_a_few_points) {
    for (const char* quiz : {"{times: 7}", "{topic: add-fractions, level: 2}",
                             "{topic: tell-the-time, level: 2}", "{topic: negative-numbers, level: 2}"}) {
        const Json report = check(fmt::format(
            "version: 2\nseed: tricks\nlanguage: en-GB\nanswers: none\nboard: boxes\nmazes: 100\nquiz: {}",
            quiz));
        for (const auto& [trick, gain] : gains_of_tricks(report))
            BOOST_TEST(gain < (trick == "heading away from the finish" ? 12 : 5),
                       trick << " gains " << gain << " points on " << quiz);
    }
}

BOOST_AUTO_TEST_CASE(a_board_that_a_trick_would_cross_is_found_out) {
    Json report = check("version: 2\nseed: 1\nboard: boxes\nquiz: {times: 7}");
    Json& maze = report["mazes"][0];
    const SeenBoard board = reported_board(maze);
    for (std::size_t box = 0; box + 1 < board.size(); ++box) {
        for (Json& path : maze["boxes"][box]["paths"]) {
            if (path["label"] != product_of(board[box].question)) path["label"] = "1";
        }
    }
    BOOST_TEST(gains_of_tricks(report)["largest label"] > 45);
}

BOOST_AUTO_TEST_CASE(ten_long_questions_wrap_and_are_all_asked) {
    for (const char* form : {"board: boxes", ""}) {
        const Json maze = build(long_questions(10) + form, "--strict")["mazes"][0];
        std::map<std::string, std::string> answers;
        for (int number = 1; number <= 10; ++number) answers[long_question(number)] = long_answer(number);
        referee_board(reported_board(maze),
                      [&](const std::string& question) { return answers.at(question); });
        BOOST_TEST(maze["answers"].get<std::set<std::string>>().size() == 10U);
        BOOST_TEST(has(page_text(1), "flowering"));
    }
}

BOOST_AUTO_TEST_CASE(no_other_label_at_a_box_could_be_taken_for_its_answer) {
    for (const std::vector<std::string>& alike : std::vector<std::vector<std::string>>{
             {"1/2", "0,5", "50%", "2/4"}, {"2x + 2", "2 + 2x"}, {"2:3", "2 : 3"}, {"40", "40 cm", "40p"}}) {
        std::string manifest =
            "version: 2\nseed: alike\nlanguage: de\nanswers: none\nboard: boxes\nmazes: 20\nquiz:\n  "
            "questions:\n";
        for (const std::string& answer : alike)
            manifest += fmt::format("    - ['alike {0}', '{0}', p, q]\n", answer);
        for (int other = 3; other < 12; ++other) manifest += fmt::format("    - [other {0}, {0}]\n", other);
        const auto is_alike = [&](const auto& path) { return std::ranges::count(alike, path.second) > 0; };
        for (const Json& maze : check(manifest)["mazes"].get<std::vector<Json>>()) {
            for (const SeenBox& box : reported_board(maze)) {
                if (box.question.starts_with("alike"))
                    BOOST_TEST(std::ranges::count_if(box.labels, is_alike) == 1, box.question);
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(what_cannot_be_made_gets_an_error_with_the_way_out) {
    const auto refused = [&](const std::string& keys) { return refusal("version: 2\nseed: 1\n" + keys); };
    BOOST_TEST(has(refused("quiz: {topic: add-fraction}"), "did you mean 'add-fractions'?"));
    BOOST_TEST(has(refused("quiz: {topic: dice}\nsteps: 20"), "or mix in another topic"));
    BOOST_TEST(has(refused("quiz: {questions: [a = 1, b = 2, c = 3]}\nboard: boxes"), "add more"));
    BOOST_TEST(has(refused("quiz: {questions: [a = yes, b = no, c = yes, d = no]}\nboard: boxes"),
                   "only two answers"));
    BOOST_TEST(has(refused("quiz: {topic: area, steps: 4}"), "goes beside 'quiz'"));
    BOOST_TEST(has(refused("quiz: {times: 7}\nsteps: 4\ncheck_word: elephant"), "steps: 8"));
    BOOST_TEST(has(refused("quiz: {topic: rhymes}\nlanguage: de"), "language: en"));
    BOOST_TEST(has(refused("quiz: {topic: count-money}\nlanguage: en-KE"), "choose a region"));
    BOOST_TEST(has(refusal(long_questions(10) + "board: boxes\nmazes_per_page: 4"), "shorten it"));
}

BOOST_AUTO_TEST_CASE(a_key_and_a_marking_page_say_what_each_wrong_turn_means) {
    const std::string manifest =
        "version: 2\nseed: marks\nquiz: {topic: add-fractions, level: 2}\nroster: [Ada, Ben]\n";
    build(manifest);
    BOOST_TEST(has(page_text(3), "Added the tops and the bottoms"));
    const Json report = build(manifest + "marking: yes");
    const std::string marking = page_text(3);
    BOOST_TEST(has(marking, ": Added the tops and the bottoms."));
    for (const Json& maze : report["mazes"]) {
        BOOST_TEST(has(marking, maze["pupil"].get<std::string>()));
        BOOST_TEST(has(marking, maze["check_word"].get<std::string>()));
    }
}

BOOST_AUTO_TEST_CASE(a_lock_keeps_a_board_on_other_paper_and_notices_other_questions) {
    const std::string manifest = "version: 2\nseed: kept\nmazes: 3\nquiz: {topic: area, level: 2}\n";
    const Json before = check(manifest);
    output_of("mazepress lock -q m.yaml");
    const Json after = check(manifest + "paper: a4\norientation: landscape");
    for (std::size_t maze = 0; maze < 3; ++maze)
        BOOST_TEST((reported_board(before["mazes"][maze]) == reported_board(after["mazes"][maze])));
    BOOST_TEST(each(before, "check_word") == each(after, "check_word"));
    for (const char* edit : {"--set 'quiz={topic: area, level: 1}'", "--set steps=4", "--set check_word=no"})
        BOOST_TEST(has(refusal(manifest, edit), "lock"), edit);
}

BOOST_AUTO_TEST_CASE(boards_pass_a_printers_preflight_and_stand_on_a_cover) {
    const Json report = build(R"(
version: 2
seed: book
title: Sums
author: A Publisher
template: book
printer: kdp
paper: 8.5x11in
cover: yes
front_matter: [title, copyright]
sheets:
  - {quiz: {topic: [tell-the-time, count-money, angles, add-fractions], level: 2}, mazes: 20}
  - {stones: {sound: s}, mazes: 4})",
                              "--strict");
    BOOST_TEST(report["mazes"].size() == 24U);
    BOOST_TEST(exists("m-cover.pdf"));
}

BOOST_AUTO_TEST_CASE(a_board_is_the_same_in_pdf_svg_and_png) {
    build(
        "version: 2\nseed: 1\nanswers: none\nquiz: {topic: [add-fractions, squares-and-roots, substitution], "
        "level: 2}");
    output_of(
        "pdftoppm -gray -r 100 -singlefile m.pdf pdf\n"
        "mazepress export m.yaml --pages --format svg -o svg; mazepress export m.yaml --pages --dpi 100 "
        "--format png -o png\n"
        "rsvg-convert -b white -d 100 -p 100 svg/page-001.svg | convert - svg.pgm; convert png/page-001.png "
        "png.pgm");
    for (const char* other : {"svg.pgm", "png.pgm"})
        BOOST_TEST(Raster(read("pdf.pgm"), 100).stray_share(Raster(read(other), 100)) < 0.002, other);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace mazepress::testing
