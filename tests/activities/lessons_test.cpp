#include <regex>
#include <sstream>

#include "compiler/activities/shared/lesson/alphabets.hpp"
#include "compiler/activities/shared/lesson/sums.hpp"
#include "compiler/foundation/unicode/unicode.hpp"
#include "tests/support/printed_grid.hpp"

namespace mazepress::testing {
namespace {

using Square = PrintedGrid::Cell;
using Knowledge = std::function<std::string(const std::string& question)>;

std::string worked_out(const std::string& sum) {
    int left = 0;
    int right = 0;
    std::string sign;
    std::istringstream(sum) >> left >> sign >> right;
    if (sign == "+") return std::to_string(left + right);
    if (sign == "−") return std::to_string(left - right);
    if (sign == "×" || sign == "·") return std::to_string(left * right);
    BOOST_TEST_REQUIRE(((sign == "÷" || sign == ":") && right != 0 && left % right == 0), sum);
    return std::to_string(left / right);
}

/// Checks every fork from here on, and returns how many there are.
int check_forks(const PrintedGrid& grid, Square cell, Square behind, const Knowledge& knows) {
    const std::vector<Square> ways = grid.ways_on(cell, behind);
    int forks = ways.size() > 1 ? 1 : 0;
    BOOST_TEST(grid.is_shaded(cell) == (forks == 1));
    if (forks == 1) {
        const std::string right = knows(grid.text_in(cell));
        const auto text_in = [&](Square way) { return grid.text_in(way); };
        BOOST_TEST(std::ranges::count(ways, right, text_in) == 1, grid.text_in(cell));
        BOOST_TEST(std::ranges::count(ways, "", text_in) == 0);
    }
    for (const Square& way : ways) forks += check_forks(grid, way, cell, knows);
    return forks;
}

/// The answers that a child gives who never looks ahead, and must reach the finish.
Json walk_quiz(const PrintedGrid& grid, const Knowledge& knows) {
    Json answers = Json::array();
    for (Square cell{0, 0}, behind = cell; cell != grid.finish();) {
        std::vector<Square> ways = grid.ways_on(cell, behind);
        if (ways.size() > 1) {
            answers.push_back(knows(grid.text_in(cell)));
            std::erase_if(ways,
                          [&](Square way) { return grid.text_in(way) != answers.back().get<std::string>(); });
        }
        BOOST_TEST_REQUIRE(ways.size() == 1U);
        behind = std::exchange(cell, ways.front());
    }
    return answers;
}

struct Spelt {
    std::string letters;
    int choices = 0;  ///< Forks with a letter on the right way and another on a wrong one.
};

Spelt walk_trail(const PrintedGrid& grid) {
    Spelt spelt;
    for (Square cell{0, 0}, behind = cell; cell != grid.finish();) {
        const std::vector<Square> ways = grid.ways_on(cell, behind);
        const Square next =
            *std::ranges::find_if(ways, [&](Square way) { return grid.leads_out(way, cell); });
        const auto tempts = [&](Square way) { return way != next && !grid.text_in(way).empty(); };
        for (const Square& way : ways) BOOST_TEST((!tempts(way) || grid.text_in(way) != grid.text_in(next)));
        spelt.choices += std::ranges::any_of(ways, tempts) && !grid.text_in(next).empty() ? 1 : 0;
        spelt.letters += grid.text_in(next);
        behind = std::exchange(cell, next);
    }
    return spelt;
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(lessons_tests, Scratch)

BOOST_AUTO_TEST_CASE(a_quiz_is_solved_by_doing_its_printed_sums) {
    const Json report = build(R"(
seed: sums
answers: none
mazes: 4
sheets:
  - quiz: {times: 7}
  - {quiz: {add_to: 100}, theme: farm}
  - {quiz: {subtract_from: 20}, mazes_per_page: 2}
  - {quiz: {divide_by: [3, 4], times: 12}, grid: 12x15})",
                              "--strict");
    const std::vector<PrintedGrid> grids = printed_grids(*this, report);
    int on_routes = 0;
    int in_all = 0;
    for (std::size_t index = 0; index < grids.size(); ++index) {
        const Json answers = walk_quiz(grids[index], worked_out);
        BOOST_TEST(answers == report["mazes"][index]["answers"]);
        BOOST_TEST(answers.size() >= 5U);
        on_routes += static_cast<int>(answers.size());
        in_all += check_forks(grids[index], {0, 0}, {0, 0}, worked_out);
    }
    BOOST_TEST(grids.size() == 16U);
    BOOST_TEST(in_all - on_routes > on_routes / 2,
               "wrong turns have " << in_all - on_routes << " questions, and routes " << on_routes);
}

BOOST_AUTO_TEST_CASE(a_teachers_long_questions_are_listed_and_solved_from_the_list) {
    const std::map<std::string, std::string> known{{"What do bees make?", "honey"},
                                                   {"How many legs has a spider?", "8"},
                                                   {"Which animal says moo, loudly?", "cow"},
                                                   {"Is ice cold?", "yes"}};
    write("q.csv",
          "Animals\n\nQuestion;Answer;Wrong 1\nWhat do bees make?;honey\nHow many legs has a "
          "spider?;8\nWhich animal says moo, loudly?;cow;hen\nIs ice cold?;yes;no\n");
    const Json report = build("seed: own\nanswers: none\nmazes: 3\nquiz: {questions: q.csv}", "--strict");
    const std::vector<PrintedGrid> grids = printed_grids(*this, report);
    for (std::size_t index = 0; index < grids.size(); ++index) {
        const std::string page = page_text(static_cast<int>(index) + 1);
        const Knowledge knows = [&](const std::string& number) {
            std::smatch question;
            BOOST_TEST_REQUIRE(std::regex_search(page, question, std::regex(number + R"(\. ([A-Z][^?]*\?))")),
                               page);
            return known.at(question[1]);
        };
        BOOST_TEST(walk_quiz(grids[index], knows) == report["mazes"][index]["answers"]);
        check_forks(grids[index], {0, 0}, {0, 0}, knows);
    }
    const std::string listed = R"(seed: own
answers: none
mazes: 3
quiz:
  questions:
    - What do bees make? = honey
    - How many legs has a spider?: 8
    - ["Which animal says moo, loudly?", cow, hen]
    - {question: Is ice cold?, answer: yes, wrong: no})";
    const std::string from_file = read("m.pdf");
    build(listed);
    BOOST_TEST((read("m.pdf") == from_file));
}

BOOST_AUTO_TEST_CASE(no_slip_is_right_and_nearly_all_are_as_long_as_the_answer) {
    Random random(u"slips");
    std::size_t slips = 0;
    std::size_t as_long = 0;
    for (const Operation operation :
         {Operation::times, Operation::add_to, Operation::subtract_from, Operation::divide_by}) {
        for (const int number : {4, 5, 7, 10, 12, 20, 100, 1000}) {
            for (const Question& sum : sums_for({operation, number}, number == 7 ? "de" : "en", random)) {
                BOOST_TEST(sum.answer == worked_out(sum.text));
                BOOST_TEST((!sum.wrong.empty() && std::ranges::count(sum.wrong, sum.answer) == 0), sum.text);
                slips += sum.wrong.size();
                as_long += static_cast<std::size_t>(
                    std::ranges::count(sum.wrong, sum.answer.size(), &std::string::size));
            }
        }
    }
    BOOST_TEST(as_long > slips * 95 / 100);
}

BOOST_AUTO_TEST_CASE(the_right_stones_as_printed_make_exactly_one_path) {
    const std::vector<std::function<bool(const std::string&)>> rules{
        [](const std::string& text) { return std::stoi(text) % 3 == 0; },
        [](const std::string& text) { return std::stoi(text) % 10 == 0; },
        [](const std::string& text) { return worked_out(text) == "10"; },
        [](const std::string& text) { return text == "b"; },
        [](const std::string& text) { return text.ends_with("at"); }};
    const Json report = build(R"(
seed: stones
answers: none
mazes: 3
sheets:
  - stones: {multiples_of: 3}
  - {stones: {multiples_of: 10}, grid: 4x4}
  - {stones: {bonds_to: 10}, theme: sea}
  - {stones: {letter: b}, age: 4}
  - stones: {right: [cat, hat, mat], wrong: [cot, hit, map]})",
                              "--strict");
    const std::vector<PrintedGrid> grids = printed_grids(*this, report);
    BOOST_TEST(has(page_text(1), "Step only on the multiples of 3."));
    for (std::size_t index = 0; index < grids.size(); ++index) {
        const PrintedGrid& grid = grids[index];
        const auto is_right = [&](Square cell) { return rules.at(index / 3)(grid.text_in(cell)); };
        Json path{grid.text_in({0, 0})};
        for (Square cell{0, 0}, behind = cell; cell != grid.finish();) {
            BOOST_TEST(grid.is_shaded(cell) == (path.size() <= 2));
            std::vector<Square> ways = grid.neighbours(cell);
            std::erase_if(ways, [&](Square way) { return way == behind || !is_right(way); });
            BOOST_TEST_REQUIRE(ways.size() == 1U);
            behind = std::exchange(cell, ways.front());
            path.push_back(grid.text_in(cell));
        }
        BOOST_TEST(path == report["mazes"][index]["answers"]);
        BOOST_TEST(grid.texts().size() == report["mazes"][index]["cells"]);
        BOOST_TEST(std::ranges::count_if(grid.texts(), [&](const auto& stone) {
                       return is_right(stone.first);
                   }) == std::ssize(path));
    }
}

BOOST_AUTO_TEST_CASE(in_version_2_a_short_word_has_three_choices_and_few_decoys) {
    const Json report = build(
        "version: 2\nseed: autumn/łukasz-17\ngrid: 7x7\nanswers: none\nmazes: 24\nalgorithm: [designer, "
        "backtracker, kruskal]\ntrail: {words: [love]}",
        "--strict");
    for (const PrintedGrid& grid : printed_grids(*this, report)) {
        const Spelt spelt = walk_trail(grid);
        BOOST_TEST(spelt.letters == "love");
        BOOST_TEST(spelt.choices >= 3);
        BOOST_TEST(grid.texts().size() <= 11U);
    }
    BOOST_TEST(has(page_text(1), "Look at the word, then cover it."));
    BOOST_TEST(has(page_text(1), "love"));
}

BOOST_AUTO_TEST_CASE(counting_in_tens_has_a_few_wrong_numbers_and_some_are_tens) {
    for (const char* version : {"1", "2"}) {
        const Json report = build(fmt::format(
            "version: {}\npaper: a4\nseed: a\nage: 6\nanswers: none\nmazes: 3\ntrail: {{count_by: 10}}",
            version));
        std::size_t wrong_tens = 0;
        for (const PrintedGrid& grid : printed_grids(*this, report)) {
            BOOST_TEST(walk_trail(grid).letters == "102030405060708090100110120");
            BOOST_TEST(grid.texts().size() <= 28U);
            wrong_tens += static_cast<std::size_t>(std::ranges::count_if(
                              grid.texts(), [](const auto& one) { return one.second.ends_with('0'); })) -
                          12;
        }
        BOOST_TEST(wrong_tens >= 2U);
    }
}

BOOST_AUTO_TEST_CASE(a_trails_wrong_item_never_equals_the_one_that_is_due) {
    const Json report = build(
        "version: 2\nseed: equal\nanswers: none\nmazes: 6\ntrail: {items: [1/2, 2/4, 3/6, 4/8], decoys: "
        "[0.5, 50%, 1/3]}");
    for (const PrintedGrid& grid : printed_grids(*this, report)) {
        int choices = 0;
        for (Square cell{0, 0}, behind = cell; cell != grid.finish();) {
            std::vector<Square> ways = grid.ways_on(cell, behind);
            std::ranges::stable_partition(ways, [&](Square way) { return grid.leads_out(way, cell); });
            for (const Square& wrong : std::span(ways).subspan(1)) {
                if (grid.text_in(ways.front()).empty() || grid.text_in(wrong).empty()) continue;
                BOOST_TEST(grid.text_in(wrong) == "1 3");  // It is stacked.
                ++choices;
            }
            behind = std::exchange(cell, ways.front());
        }
        BOOST_TEST(choices >= 3);
    }
}

BOOST_AUTO_TEST_CASE(wrong_letters_come_from_the_teachers_alphabet_or_the_words_script) {
    const std::string welsh = " a b c ch d dd e f ff g ng h i j l ll m n o p ph r rh s t th u w y ";
    const Json report = build(
        "grid: 8x8\nseed: cy\nanswers: none\ntrail: {words: [llyfr, chwech, ban|gor]}\nalphabet:" + welsh);
    BOOST_TEST(equals(each(report, "trail"),
                      R"([["ll","y","f","r"], ["ch","w","e","ch"], ["b","a","n","g","o","r"]])"));
    for (const PrintedGrid& grid : printed_grids(*this, report)) {
        for (const auto& one : grid.texts()) BOOST_TEST(has(welsh, " " + one.second + " "));
    }
    for (const std::string word : {"שלום", "Γάτα", "КОТ", "بيت", "ねこ", "ሰላም", "Öl"}) {
        const Items letters = letters_of(word, {});
        const Pool pool = letters_mistaken_for(letters.front(), alphabet_of(letters, "en"));
        BOOST_TEST(pool.items.size() > 5U);
        for (const std::string& wrong : pool.items) {
            BOOST_TEST(wrong != letters.front());
            BOOST_TEST((to_utf16(wrong).front() / 0x100 == to_utf16(word).front() / 0x100),
                       word << ": " << wrong);
            BOOST_TEST(is_in_capitals(wrong) == is_in_capitals(letters.front()));
        }
    }
    const Pool for_b = letters_mistaken_for("b", alphabet_of({"b"}, "en"));
    BOOST_TEST(Items(for_b.items.begin(), for_b.items.begin() + static_cast<int>(for_b.likely)) ==
               Items({"d", "p", "q"}));
}

BOOST_AUTO_TEST_CASE(a_clue_or_a_picture_does_not_print_the_word) {
    build(
        "version: 2\nseed: s\nanswers: none\ncue: picture\ntrail: {words: [rabbit, dog, ship], clues: [It "
        "has long ears., '-', ⛵]}",
        "--strict");
    BOOST_TEST(has(page_text(1), "It has long ears."));
    for (const auto& [page, word] : {std::pair(1, "rabbit"), std::pair(2, "dog"), std::pair(3, "ship")}) {
        BOOST_TEST(lacks(page_text(page), word));
        BOOST_TEST(has(page_text(page), "Which word is this?"));
    }
}

BOOST_AUTO_TEST_CASE(the_blanks_of_a_right_to_left_word_have_an_arrow_at_the_right) {
    const Json report = build(
        "seed: s\ngrid: 7x7\nanswers: none\nstamp: no\npage_numbers: no\nlabels: no\ntrail: {words: [abcd, "
        "שלום, سلام]}");
    std::vector<Box> rows;
    for (const Json& maze : report["mazes"])
        rows.push_back(
            render(*this, maze["page"]).ink({0, box_of(maze["box_mm"]).bottom + 3, 300, 300}).value());
    for (const Box& row : {rows.at(1), rows.at(2)}) {
        BOOST_TEST(std::abs(row.left - rows[0].left) < 0.5);
        BOOST_TEST(row.right > rows[0].right + 3);
    }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace mazepress::testing
