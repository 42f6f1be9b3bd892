#include "compiler/activities/quiz/quiz.hpp"
#include "compiler/pipeline/1_read/reader.hpp"
#include "compiler/readers/regions/regions.hpp"
#include "tests/support/memory_files.hpp"
#include "tests/support/scratch.hpp"

namespace mazepress::testing {
namespace {

struct ReadBank {
    std::string questions;  ///< "3+4 → 7 (6|8); ..."
    std::string messages;   ///< Errors and warnings.
};

/// What the key `questions` makes of this YAML, where q.csv holds `file`.
ReadBank read_questions_of(std::string_view yaml, const std::string& file = "",
                           std::string_view language = "en") {
    MemoryFiles store;
    store.files["q.csv"] = file;
    Inputs inputs(store);
    Diagnostics diagnostics;
    const YamlTree tree = parse_yaml(inputs.add_text(Source::Origin::file, "m.yaml", yaml), diagnostics);
    const QuestionList list = questions_type().read({.key = "questions",
                                                     .node = *tree.root,
                                                     .key_at = tree.root->at,
                                                     .diagnostics = diagnostics,
                                                     .inputs = inputs,
                                                     .language = language,
                                                     .decimal_mark = find_locale(language)->decimal_mark});
    ReadBank read;
    for (const Question& one : list->all)
        read.questions += fmt::format("{}{} → {} ({})", read.questions.empty() ? "" : "; ", one.text,
                                      one.answer, fmt::join(one.wrong, "|"));
    for (const Diagnostic& one : diagnostics.sorted()) {
        if (one.severity != Severity::note)
            read.messages += fmt::format("{}: {}\n", name_of(one.severity), one.text());
    }
    return read;
}

void expect_questions(std::string_view wanted, std::initializer_list<const char*> files,
                      std::string_view language = "en") {
    for (const char* file : files) {
        const ReadBank read = read_questions_of("q.csv", file, language);
        BOOST_TEST(read.messages + read.questions == wanted,
                   file << "\ngives " << read.messages << read.questions);
    }
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(question_bank_tests, Scratch)

BOOST_AUTO_TEST_CASE(the_right_option_is_given_by_its_number_its_letter_or_its_text) {
    expect_questions(
        "Moo? → cow (hen|pig); Hoot? → owl (dog|eel)",
        {"Question,A,B,C,D,Key\nMoo?,hen,cow,pig,,B\nHoot?,owl,dog,eel,,a\n",
         "Question;Option A;Option B;Option C;Answer\nMoo?;hen;cow;pig;Cow\nHoot?;owl;dog;eel;owl\n",
         "No.,Correct,Question,Choice 1,Choice 2,Choice 3\n1,Option "
         "2,Moo?,hen,cow,pig\n2,1,Hoot?,owl,dog,eel\n",
         "Farm quiz\n\nFrage\tAntwort 1\tAntwort 2\tAntwort "
         "3\tLösung\nMoo?\then\tcow\tpig\tb)\nHoot?\towl\tdog\teel\ta)\n",
         "Key,C,B,A,Question\n2.0,pig,cow,hen,Moo?\n1.0,eel,dog,owl,Hoot?\n",
         "Question,Options,Answer\nMoo?,hen|cow|pig,cow\nHoot?,\"owl, dog, eel\",owl\n",
         "Made-up template,,,,\nQuestion,Correct Answer,Incorrect Answer 1,Incorrect Answer 2 "
         "(Optional),Topic\nMoo?,cow,hen,pig,farm\nHoot?,owl,dog,eel,wood\n",
         "Q,A,Wrong\nMoo?,cow,\"hen,pig\"\nHoot?,owl,dog; eel\n", "Moo?,cow,hen,pig\nHoot?,owl,dog,eel\n"});
    expect_questions("Noun? → cat (run); Noun? → hat (sit)",
                     {"Question,A,B,Key\nNoun?,cat,run,A\nNoun?,sit,hat,B\n"});
}

BOOST_AUTO_TEST_CASE(the_templates_of_quiz_sites_number_their_options_even_where_these_are_numbers) {
    expect_questions(
        "1+1 → 2 (1|3); 2+1 → 3 (2|1)",
        {",Quiz template\n,Add your questions below.\n\n,Question - max 120 characters,Answer 1 - max 75 "
         "characters,Answer 2 - max 75 characters,"
         "Answer 3 - max 75 characters,Answer 4 - max 75 characters,\"Time limit (sec) – 5, 10, 20\",Correct "
         "answer(s) - choose at least one\n"
         "1,1+1,2,1,3,,20,1\n2,2+1,2,3,1,,20,2\n3,,,,,,20,\n",
         "\"Blooket\nImport Template\",,,,,,,\nQuestion #,Question Text,Answer 1,Answer 2,\"Answer "
         "3\n(Optional)\",\"Answer 4\n(Optional)\","
         "\"Time Limit (sec)\n(Max: 300 seconds)\",\"Correct Answer(s)\n(Only include Answer "
         "#)\"\n1,1+1,2,1,3,,20,1\n2,2+1,2,3,1,3.0,20,\"2,4\"\n3,,,,,,,\n",
         "Question Text,Question Type,Option 1,Option 2,Option 3,Correct Answer,Time in seconds,Image Link\n"
         "Text of the question (required),Its type,Text for option 1,Text for option 2,Text for option 3,A "
         "number,Time,Link\n"
         "1+1,Multiple Choice,2,1,3,1,30,\nWhich do you like?,Poll,1,2,3,,30,\n2+1,Checkbox,2,3,1,2,30,\n"});
    expect_questions(
        "Sky? → grey (red); Blood? → red (gray|grey); Ash? → gray (red)",
        {"Question Text,Question Type,Option 1,Option 2,Correct Answer\nSky?,Fill-in-the-Blank,grey,gray,\n"
         "Blood?,Fill-in-the-Blank,red,,\nAsh?,Fill-in-the-Blank,gray,grey,\n"});
}

BOOST_AUTO_TEST_CASE(flash_cards_are_read_without_their_headings_tags_or_markup) {
    expect_questions(
        "le chat → cat (dog); le chien → dog (cat)",
        {"Term,Definition\nle chat,cat\nle chien,dog\n", "Back,Front\ncat,le chat\ndog,le chien\n",
         "French,English\nle chat,cat\nle chien,dog\n", "Animal,Answer\nle chat,cat\nle chien,dog\n",
         "le chat\tcat\nle chien\tdog",
         "#separator:tab\n#html:true\n#tags "
         "column:3\nle&nbsp;chat[sound:a.mp3]\t<b>cat</b>\tunit1\nle<br>chien\t<div>dog</div>\tunit1\n",
         "#separator:Semicolon\n#html:false\n#guid column:1\n#notetype column:2\n#deck column:3\n#tags "
         "column:6\n"
         "\"a#1\";Basic;Pets;le chat;cat;\nb2;Basic;Pets;le chien;dog;unit1\n"});
    expect_questions("big → gros, grand, fort (petit); small → petit (gros, grand, fort)",
                     {"big\tgros, grand, fort\nsmall\tpetit\n"});
    expect_questions(
        "droite → right (question|answer); demande → question (answer|right); mot → answer (right|question)",
        {"droite\tright\ndemande\tquestion\nmot\tanswer\n"});
    expect_questions("___ is in Peru → Lima (Peru); Lima is in ___ → Peru (Lima)",
                     {"#separator:tab\n{{c1::Lima}} is in {{c2::Peru::country}}\tMore\n"});
    expect_questions("Water that falls from the clouds → rain (ice); Frozen water → ice (rain)",
                     {"rain\tWater that falls from the clouds\nice\tFrozen water\n"});
}

BOOST_AUTO_TEST_CASE(html_is_shown_as_text_and_what_only_looks_like_it_stays) {
    expect_questions("5² in °C? → café (H₂O|it's)",
                     {"question,correct_answer,incorrect_answer_1,incorrect_answer_2\n"
                      "5<sup>2</sup> in &deg;C?,caf&eacute;,H<sub>2</sub>O,it&#039;s\n"});
    expect_questions(
        "Is a<b & b>c, or <br> or <b>? → </p> (<|R&D)",
        {"Question,Answer,Wrong 1,Wrong 2\n\"Is a<b &amp; b>c, or <br> or <b>?\",</p>,&lt;,R&D\n"});
}

BOOST_AUTO_TEST_CASE(a_comma_parts_wrong_answers_unless_it_is_in_a_number) {
    for (const auto& [cells, read] : {std::pair("7,\"6,8\"", "7 (6|8)"),
                                      {"900,\"1,200\"", "900 (1,200)"},
                                      {"100,\"90,110\"", "100 (90|110)"},
                                      {"30,\"3,000\"", "30 (3,000)"},
                                      {"1,\"0,5\"", "1 (0,5)"},
                                      {"\"2,5\",\"3,5\"", "2,5 (3,5)"},
                                      {"£1,\"£2,£3\"", "£1 (£2|£3)"}})
        expect_questions(fmt::format("q → {}", read),
                         {fmt::format("Question,Answer,Wrong\nq,{}\n", cells).c_str()});
    expect_questions("q → 7 (6,8)", {"Question,Answer,Wrong\nq,7,\"6,8\"\n"}, "de");
    expect_questions("q → blue (red, white|green)",
                     {"Question,Answer,Wrong 1,Wrong 2\nq,blue,\"red, white\",green\n"});
}

BOOST_AUTO_TEST_CASE(what_is_in_doubt_is_an_error_and_never_a_guess) {
    for (const auto& [file, message] : std::initializer_list<std::pair<const char*, const char*>>{
             {"Question,A,B,C\nMoo?,hen,cow,pig\n",
              "the columns 'Question', 'A', 'B' and 'C' are not understood: none says which answer is right"},
             {"Question,Answer,Correct\nMoo?,hen,no\n", "choose between 'Answer' and 'Correct'"},
             {"Question,Red,Blue,Answer\nMoo?,hen,cow,B\n", "the answers seem to name options"},
             {"Question,Answer,Answer 2,Answer 3\nMoo?,hen,cow,pig\n", "the options do not run 1, 2, 3"},
             {"Question,A,B,Answer\nMoo?,hen,pig,cow\n", "no answer is the number, the letter or the text"},
             {"Question,A,B,Key\n1+1,2,1,2\n",
              "'2' could be the right answer itself, or could name the option '1' (row 2, column D)"},
             {"Question,A,B,Key\nMoo?,hen,cow,1\nHoot?,owl,dog,0\n",
              "'0' is not the number of any of this row's options (row 3, column D)"},
             {"Question,A,B,Key\nMoo?,hen,cow,\n", "does not say which option is right"},
             {"Moo?,hen,cow,pig,2\nHoot?,owl,dog,eel,1\n", "column 5 seems to say which option is right"},
             {"Moo?,hen,cow,cow\nHoot?,owl,dog,owl\n", "each row has an answer twice"},
             {"1,Moo?,cow\n2,Hoot?,owl\n", "the first column only numbers the rows"},
             {"chat\tcat\tunit1\nchien\tdog\tunit1\nrenard\tfox\tunit1\n",
              "column 3 does not seem to hold wrong answers"},
             {"Calculation,Total\n3+4,7\n5+4,9\n", "'Calculation' and 'Total' are not understood"},
             {"chat\tcat;chien\tdog;", "these cards are all on one line"},
             {"#separator:tab\n17\tchat\tcat\n", "more fields than a front and a back"},
             {"25 × 60,1,500\n30 × 30,900\n", "the comma in '1,500' divides the list"},
             {"Question,Answer\nq,#N/A\n", "'#N/A' (row 2, column B)"},
             {"Question,Answer\n", "there are no questions here"}}) {
        const ReadBank read = read_questions_of("q.csv", file);
        BOOST_TEST(has(read.messages, message));
        BOOST_TEST(read.questions == "");
    }
}

BOOST_AUTO_TEST_CASE(a_fraction_that_became_a_date_is_reported_at_its_cell) {
    BOOST_TEST(
        read_questions_of("q.csv",
                          "Question,Answer,Wrong\nHalf of 1,2-Jan,03. Jan\nWhen is Christmas?,25-Dec,1-Jan\n")
            .messages ==
        "warning: '2-Jan' is a date, which a spreadsheet makes of a fraction such as 1/2 (row 2, column B)\n"
        "warning: '03. Jan' is a date, which a spreadsheet makes of a fraction such as 1/2 (row 2, column "
        "C)\n");
    write("make.py", R"(
import datetime, openpyxl
book = openpyxl.Workbook()
book.active.append(['A quiz on fractions'])
sheet = book.create_sheet('Bank')
for row in ['Question', 'Answer', 'Wrong'], ['Half of 1', datetime.date(2027, 1, 2), 2], ['30 × 30', 900, 100200]:
    sheet.append(row)
sheet['B2'].number_format = 'm/d/yyyy'
sheet['C3'].number_format = '#,##0'
book.save('q.xlsx'))");
    output_of("/usr/bin/python3 make.py");
    const ReadBank workbook = read_questions_of("q.csv", read("q.xlsx"));
    BOOST_TEST(
        has(workbook.messages,
            "'1/2/2027' is a date, which a spreadsheet makes of a fraction such as 1/2 (row 2, column B)"));
    BOOST_TEST(has(workbook.questions, "30 × 30 → 900 (100,200)"));
}

BOOST_AUTO_TEST_CASE(a_table_may_be_written_out_in_the_manifest) {
    BOOST_TEST(read_questions_of("|\n  Question,A,B,Key\n  Moo?,hen,cow,B\n").questions ==
               "Moo? → cow (hen)");
    BOOST_TEST(has(read_questions_of("|\n  Question,A,B,Key\n  Moo?,hen,cow,B\n  Oink?,pig,cow,C\n").messages,
                   "(row 3, column D)"));
}

BOOST_AUTO_TEST_CASE(a_borrowed_answer_never_equals_the_right_one_and_a_teachers_own_is_warned_of) {
    for (const auto& [one, other] : {std::pair("3/2", "1 1/2"),
                                     {"−5.0", "-5.0"},
                                     {"50%", "0.5"},
                                     {"$4", "$4.00"},
                                     {"£1", "100p"},
                                     {"½", "2/4"},
                                     {"1,000", "1000.0"},
                                     {"2²", "4.0"},
                                     {"x=4", "x = 4"},
                                     {"120 cm", "1.2 m"}}) {
        const ReadBank read = read_questions_of(fmt::format("[[a, '{}'], [b, '{}'], [c, z]]", one, other));
        BOOST_TEST(has(read.questions, fmt::format("a → {} (z); b → {} (z)", one, other)));
        BOOST_TEST(read_questions_of(fmt::format("[[a, '{}', '{}']]", one, other)).messages ==
                   fmt::format("warning: the wrong answer '{}' has the same value as the right one, '{}'\n",
                               other, one));
    }
    BOOST_TEST(read_questions_of("[[a, '1,500', '1.5'], [b, Paris, paris]]").messages == "");
    BOOST_TEST(has(read_questions_of("[[a, '1,500', '1.5']]", "", "de").messages, "the same value"));
    BOOST_TEST(read_questions_of("[[10×10,100,110], x + 4 = 6 = 2]")
                   .questions.starts_with("10×10 → 100 (110); x + 4 = 6 → 2"));
}

BOOST_AUTO_TEST_CASE(rows_that_name_one_file_read_it_once) {
    struct CountedFiles : MemoryFiles {
        std::string read(const std::string& path, std::size_t most) const override {
            ++reads[path];
            return MemoryFiles::read(path, most);
        }
        mutable std::map<std::string, int> reads;
    } store;
    store.files = {{"q.csv", "Question,Answer\n1+1,2\n2+2,4\n"},
                   {"bad.csv", "Question,A,B\nq,1,2\n"},
                   {"t.csv", "Week,Questions\n1,q.csv\n2,q.csv\n3,bad.csv\n4,bad.csv\n5,q.csv\n"}};
    Inputs inputs(store);
    Diagnostics diagnostics;
    read_manifest(&inputs.add_text(Source::Origin::file, "m.yaml", "seed: a\nsheets: [{table: t.csv}]"), {},
                  inputs, diagnostics);
    BOOST_TEST(store.reads["q.csv"] == 1);
    BOOST_TEST(store.reads["bad.csv"] == 1);
    BOOST_TEST(diagnostics.count(Severity::error) == 1U);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace mazepress::testing
