#include "tests/support/scratch.hpp"

namespace mazepress::testing {
namespace {

struct ClassWithIds : Scratch {
    ClassWithIds() {
        write("class.csv",
              "Name,Student ID,Group\nNora Quill,S4471902,SEN support\nTheo Vance,S4471955,Otters\nAda "
              "Example,S4472010,Otters\n");
    }

    /// Its text, bookmarks and details.
    std::string all_words_in(const std::string& pdf) const {
        return output_of(fmt::format("pdftotext {0} -; pdfinfo {0}; mutool show {0} outline", pdf));
    }
};

constexpr const char* two_groups = R"(version: 2
seed: spring
roster: class.csv
sheets:
  - {week: 1, group: SEN support, quiz: {add_to: 10}}
  - {week: 1, group: Otters, quiz: {times: 7}, mazes: 2}
  - {week: 2, group: Otters, class_set: same, stones: {multiples_of: 3}}
  - {week: 2, title: "For {name}", grid: 6x6}
)";

}  // namespace

BOOST_FIXTURE_TEST_SUITE(privacy_tests, ClassWithIds)

BOOST_AUTO_TEST_CASE(no_page_shows_an_id_and_the_stamp_still_makes_the_maze) {
    const Json maze = build("version: 2\nseed: spring\nroster: class.csv\ndifficulty: 3")["mazes"][1];
    BOOST_TEST(maze["seed"].get<std::string>().starts_with("spring/s4471955"));
    BOOST_TEST(lacks(all_words_in("m.pdf"), "447"));
    const std::string stamped =
        lines_of(output_of("pdftotext -f 2 -l 2 m.pdf - | grep -oP 'seed \\K\\S+'")).at(0);
    const Json again = check(fmt::format("version: 2\nseed: {}\ngrid: {}x{}", stamped,
                                         maze["columns"].get<int>(), maze["rows"].get<int>()))["mazes"][0];
    for (const char* field : {"route", "dead_ends", "difficulty"}) BOOST_TEST(again[field] == maze[field]);
}

BOOST_AUTO_TEST_CASE(a_lock_holds_no_id_name_or_group) {
    write("m.yaml", std::string(two_groups) +
                        "  - {outline: {text: '{first_name}'}, cell: 3.5, orientation: landscape}\nreroll: "
                        "[{pupil: Theo Vance, week: 1}]");
    output_of("mazepress m.yaml -o free.pdf; mazepress lock m.yaml; mazepress m.yaml; cmp free.pdf m.pdf");
    BOOST_TEST(count_lines("cat m.lock", "-i 'nora|theo|quill|vance|example|s447|support|otters'") == 0);
}

BOOST_AUTO_TEST_CASE(one_pupils_file_has_their_answers_and_nothing_of_anyone_else) {
    for (const char* keys :
         {"answers_per_page: 4", "marking: yes", "answers: next_page", "answers: separate\norder: week",
          "marking: yes\nanswers: next_page\nnumber_within: pack"}) {
        const Json whole = build(std::string(two_groups) + keys);
        const Json own =
            Json::parse(output_of("rm -f m-only*; mazepress m.yaml --only pupil=Ada --report -"));
        const std::string answers = exists("m-only-answers.pdf") ? "m-only-answers.pdf" : "m-only.pdf";
        const std::string words = all_words_in("m-only.pdf") + all_words_in(answers);
        BOOST_TEST(has(words, "Ada Example"));
        for (const char* other : {"Nora", "Theo", "SEN", "Otters"}) BOOST_TEST(lacks(words, other), keys);

        BOOST_TEST_REQUIRE(own["mazes"].size() == 4U);
        auto maze = own["mazes"].begin();
        for (const Json& original : whole["mazes"]) {
            if (original["pupil"] != "Ada Example") continue;
            BOOST_TEST(page_text((*maze)["page"], "m-only.pdf") == page_text(original["page"]), keys);
            const std::string key = page_text((*maze++)["answer_page"], answers);
            if (original.value("puzzle", "") == "quiz")
                BOOST_TEST(has(key, original["answers"][0].get<std::string>()));
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace mazepress::testing
