#include "compiler/foundation/unicode/unicode.hpp"
#include "compiler/foundation/words/shifted_text.hpp"
#include "compiler/foundation/words/words.hpp"
#include "compiler/readers/roster/workbook/number_format.hpp"
#include "tests/support/scratch.hpp"

namespace mazepress::testing {
namespace {

struct Workbooks : Scratch {
    /// Saves t.xlsx. `sheets` is a Python dict of each sheet's rows, where a cell may be (value, format).
    /// `more` is Python that then changes `sheet`, the first of them.
    void save(std::string_view sheets, std::string_view more = "") const {
        write("make.py", fmt::format(R"(
import openpyxl
from datetime import date
book = openpyxl.Workbook()
book.remove(book.active)
for name, rows in ({}).items():
    sheet = book.create_sheet(name)
    for row, cells in enumerate(rows, 1):
        for column, cell in enumerate(cells, 1):
            value, code = cell if type(cell) is tuple else (cell, 'General')
            sheet.cell(row, column, value).number_format = code
sheet = book.worksheets[0]
{}
book.save('t.xlsx'))",
                                     sheets, more));
        output_of("/usr/bin/python3 make.py");
    }

    /// Saves t.xlsx with the heading Title over this cell, and returns the text of the page.
    std::string page_titled(std::string_view cell) const {
        save("{'S': [['Title'], [(1, 'd mmm yyyy')]]}");
        write(
            "xl/worksheets/sheet1.xml",
            fmt::format(
                R"(<worksheet><sheetData><row><c t="str"><v>Title</v></c></row><row>{}</row></sheetData></worksheet>)",
                cell));
        output_of("zip -q t.xlsx xl/worksheets/sheet1.xml");
        build(as_table, "--strict");
        return page_text(1);
    }

    std::string messages(std::string_view manifest) const {
        write("m.yaml", manifest);
        return said_by("mazepress check m.yaml");
    }

    static constexpr const char* as_roster = "version: 2\nseed: s\ngrid: 5x5\nroster: t.xlsx\n";
    static constexpr const char* as_table = "version: 2\nseed: s\ngrid: 9x9\ntable: t.xlsx\n";
};

constexpr double a_monday = 46398;  // 11 January 2027.

std::string shown(double number, std::string_view code, std::string_view language = "en") {
    return single_spaced(NumberFormat(code, *find_conventions(language)).shown(number));
}

using Showings = std::initializer_list<std::tuple<double, const char*, const char*>>;

}  // namespace

BOOST_FIXTURE_TEST_SUITE(workbook_tests, Workbooks)

BOOST_AUTO_TEST_CASE(numbers_are_shown_in_their_formats) {
    constexpr const char* accounts = R"(_-"£"* #,##0.00_-;\-"£"* #,##0.00_-;_-"£"* "-"??_-;_-@_-)";
    for (const auto& [number, code, text] : Showings{{2.5, "0", "3"},
                                                     {0.125, "0%", "13%"},
                                                     {0.125, "0.0%", "12.5%"},
                                                     {1.005, "0.00", "1.01"},
                                                     {999.5, "#,##0", "1,000"},
                                                     {1234567, "0.0,,\"M\"", "1.2M"},
                                                     {1.5, "0.##", "1.5"},
                                                     {7, "000", "007"},
                                                     {-0.001, "0.00", "0.00"},
                                                     {5551234, "000-0000", "555-1234"},
                                                     {0.5, "# ?/8", "4/8"},
                                                     {0.5, "?/10", "5/10"},
                                                     {1.5, "?/?", "3/2"},
                                                     {1.75, "# ?/?", "1 3/4"},
                                                     {0.67, "# ?/?", "2/3"},
                                                     {0.3, "# ?/?", "2/7"},
                                                     {6.67, "# ?\?/??", "6 2/3"},
                                                     {-1.5, "# ?/?", "-1 1/2"},
                                                     {0.999, "# ?/?", "1"},
                                                     {12345, "0.00E+00", "1.23E+04"},
                                                     {12345, "##0.0E+0", "12.3E+3"},
                                                     {0.0999, "0.0E+0", "1.0E-1"},
                                                     {5, "General\" cm\"", "5 cm"},
                                                     {3, "\"Week \"0", "Week 3"},
                                                     {-5, "\"£\"#,##0.00", "-£5.00"},
                                                     {2.5, "[$€-407] 0.0", "€ 2.5"},
                                                     {5, accounts, "£5.00"},
                                                     {-5, accounts, "-£5.00"},
                                                     {0, accounts, "£-"},
                                                     {-5, "0;[Red](0)", "(5)"},
                                                     {0, "0;-0;;@", ""},
                                                     {1, R"([=1]0" egg";0" eggs")", "1 egg"},
                                                     {2, R"([=1]0" egg";0" eggs")", "2 eggs"},
                                                     {0.1 + 0.2, "General", "0.3"},
                                                     {1.0 / 3, "General", "0.333333333"},
                                                     {1234567890123, "General", "1234567890123"},
                                                     {1e20, "General", "1E+20"},
                                                     {7, "@", "7"}})
        BOOST_TEST(shown(number, code) == text, code << " gives " << shown(number, code));
}

BOOST_AUTO_TEST_CASE(dates_and_times_are_shown_in_their_formats) {
    constexpr double second = 1.0 / 86400;
    for (const auto& [number, code, text] :
         Showings{{a_monday, "dd/mm/yyyy", "11/01/2027"},
                  {a_monday, "d-mmm-yy;@", "11-Jan-27"},
                  {a_monday, R"([$-F800]dddd\,\ mmmm\ d\,\ yyyy)", "Monday, January 11, 2027"},
                  {a_monday, R"([$-407]d\.\ mmmm\ yyyy;@)", "11. Januar 2027"},
                  {a_monday, "[$-pl-PL]d mmmm", "11 stycznia"},
                  {a_monday, R"(d"th" mmmm)", "11th January"},
                  {a_monday + 0.75, "h:mm d/m", "18:00 11/1"},
                  {15.5 / 24, "h:mm AM/PM", "3:30 PM"},
                  {0, "h:mm am/pm", "12:00 AM"},
                  {0.5, "h a/p", "12 p"},
                  {90 * second, "mm:ss", "01:30"},
                  {90.25 * second, "m:ss.00", "1:30.25"},
                  {1.25, "[h]:mm", "30:00"},
                  {-1, "d-mmm", "-1"}})
        BOOST_TEST(shown(number, code) == text, code << " gives " << shown(number, code));
    BOOST_TEST(shown(a_monday, built_in_format(14)) == "2027-01-11");
}

BOOST_AUTO_TEST_CASE(the_packs_language_stands_in_for_the_authors) {
    BOOST_TEST(shown(1500.5, "#,##0.00", "de") == "1500,50");
    for (const Conventions& one : all_conventions()) {
        for (int day = 0; day < 365; ++day)
            BOOST_TEST(split(shown(a_monday + day, "ddd dddd d mmm mmmm", one.language), ' ').size() == 5U);
    }
    save(R"({'S': [['Date', 'Title'], [(date(2027, 1, 11), '[$-F800]dddd, mmmm dd, yyyy'), 0.5]]})");
    BOOST_TEST(equals(each(build(as_table, "--set language=fr"), "date"), R"(["lundi 11 janvier 2027"])"));
    BOOST_TEST(has(page_text(1), "0,5"));
}

BOOST_AUTO_TEST_CASE(dates_are_the_same_however_they_are_stored) {
    save("{'S': [['Date'], [(date(2027, 1, 11), 'd mmm yyyy')]]}",
         "book.epoch = openpyxl.utils.datetime.CALENDAR_MAC_1904");
    BOOST_TEST(equals(each(check(as_table), "date"), R"(["11 Jan 2027"])"));
    BOOST_TEST(has(page_titled(R"(<c t="d" s="1"><v>2027-01-11T00:00:00Z</v></c>)"), "11 Jan 2027"));
}

BOOST_AUTO_TEST_CASE(superscripts_and_subscripts_are_kept) {
    const auto shifted = [](std::string_view base, std::string_view where, std::string_view text) {
        return fmt::format(R"(<r><t>{}</t></r><r><rPr><vertAlign val="{}"/></rPr><t>{}</t></r>)", base, where,
                           text);
    };
    BOOST_TEST(has(page_titled(R"(<c t="inlineStr"><is>)" + shifted("5", "superscript", "2") +
                               shifted(", H", "subscript", "2") + shifted("O_x002C_ 4", "superscript", "th") +
                               "</is></c>"),
                   "5², H₂O, 4th"));
    BOOST_TEST(as_superscript("-12 ") == "⁻¹² ");
    BOOST_TEST(as_superscript("n + 1") == "ⁿ⁺¹");
    BOOST_TEST(as_superscript("1/2") == "^(1/2)");
    BOOST_TEST(as_subscript("B") == "_B");
}

BOOST_AUTO_TEST_CASE(a_format_changes_no_setting_and_no_pupils_maze) {
    save("{'S': [['Count by', 'From', 'To'], [500, 1000, 3000]]}");
    const Json counting = check(as_table, "--strict")["mazes"];
    save("{'S': [['Count by', 'From', 'To'], [500, (1000, '#,##0'), (3000, '#,##0')]]}");
    BOOST_TEST(check(as_table, "--strict")["mazes"] == counting);

    save("{'S': [['ID', 'Name', 'Age', 'Difficulty'], [4471, 'Ada', 6.7, 2.5]]}");
    const Json pupils = check(as_roster)["mazes"];
    save("{'S': [['ID', 'Name', 'Age', 'Difficulty'], [(4471, '000000'), 'Ada', (6.7, '0'), (2.5, '0')]]}");
    BOOST_TEST(check(as_roster)["mazes"] == pupils);
}

BOOST_AUTO_TEST_CASE(a_class_list_is_read_as_it_is_shown) {
    save(
        "{'S': [['Name', 'Group', 'Contact'], ['Ada', (date(2026, 3, 4), 'm-d'), 'Pat'], [None, None, "
        "'Lee'], ['Ben']]}",
        "sheet.merge_cells('A2:A3'); sheet.merge_cells('B2:B4')");
    BOOST_TEST(
        equals(each(build(as_roster, "--strict --set 'title=Class {group}'"), "pupil"), R"(["Ada", "Ben"])"));
    for (const int page : {1, 2}) BOOST_TEST(has(page_text(page), "Class 3-4"));
    save("{'S': [['Name'], ['Ada'], ['Ben']]}", "sheet['A3'].font = openpyxl.styles.Font(strike=True)");
    BOOST_TEST(has(messages(as_roster), "t.xlsx:3:1: warning: 'Ben' is struck through"));
}

BOOST_AUTO_TEST_CASE(a_leaving_date_counts_whatever_its_format_shows) {
    save(
        "{'S': [['Name', 'Exit date'], ['Ada', (date(2027, 2, 1), 'd/m')], ['Ben', (date(2027, 1, 2), "
        "'d/m')]]}");
    BOOST_TEST(equals(each(check(as_roster, "--strict --set date=2027-01-11"), "pupil"), R"(["Ada"])"));
}

BOOST_AUTO_TEST_CASE(an_error_is_reported_at_its_cell) {
    save("{'S': [['Name', 'Mark'], ['Ada', '#DIV/0!'], ['#N/A'], [0], ['Ben']]}");
    BOOST_TEST(equals(each(check(as_roster), "pupil"), R"(["Ada", "Ben"])"));
    BOOST_TEST(has(messages(as_roster), "t.xlsx:3:1: warning: this name is the spreadsheet's error '#N/A'"));
    save("{'S': [['Name', 'Group'], ['Ada', '#REF!']]}");
    BOOST_TEST(has(refusal(as_roster), "t.xlsx:2:5: error: this cell holds the spreadsheet's error '#REF!'"));
    save("{'S': [['Title', 'Notes'], ['#NAME?', '#N/A'], ['=B9']]}");
    const std::string errors = refusal(as_table);
    BOOST_TEST(has(errors, "error '#NAME?' (row 2, column A, 'Title')"));
    BOOST_TEST(has(errors, "formula has never been worked out (row 3, column A, 'Title')"));
    BOOST_TEST(lacks(errors, "column B"));
    write("t.csv", "Title;Words\n#1 FAN;#WERT!\n");
    BOOST_TEST(has(refusal("table: t.csv"), "error '#WERT!' (row 2, column B, 'Words')"));
    BOOST_TEST(lacks(refusal("table: t.csv"), "column A"));
}

BOOST_AUTO_TEST_CASE(a_lesson_that_became_a_date_is_refused) {
    save("{'S': [['Right', 'Wrong'], [(date(2026, 1, 2), 'd-mmm'), '1/3; 1/4']]}");
    BOOST_TEST(
        has(refusal(as_table), "has turned this cell into the date '2-Jan' (row 2, column A, 'Right')"));
}

BOOST_AUTO_TEST_CASE(each_reader_finds_its_own_sheet) {
    const auto pupils = [&] { return each(check(as_roster, "--strict"), "pupil"); };
    save(
        R"({'Read me': [['Exported from the school system']], 'Help': [['Instructions'], ['Fill in both sheets.']],
             'Class': [['Name', 'Group'], ['Ada', 'Red']], 'Weeks': [['Week', 'Difficulty'], [7, 2]], 'Old': [['Name'], ['Ben']]})");
    BOOST_TEST(equals(pupils(), R"(["Ada"])"));
    BOOST_TEST(has(messages(as_table), "the sheets are read from the workbook's sheet 'Weeks'"));
    save("{'Weeks': [['Week', 'Difficulty'], [7, 2]], 'Class': [['Name'], ['Ada']]}");
    BOOST_TEST(equals(pupils(), R"(["Ada"])"));
    save(
        "{'Summary': [[], [None, 'Each table of this Numbers file became a worksheet for Excel.']], 'Class': "
        "[['Ada'], ['Ben']]}");
    BOOST_TEST(equals(pupils(), R"(["Ada", "Ben"])"));
    save("{'Cover': [['Report'], ['Exported on 2026-09-14']], 'Class': [['Name'], ['Ada']]}");
    BOOST_TEST(equals(pupils(), R"(["Ada"])"));
    save("{'Class': [['Ada'], ['Ben']], 'Weeks': [['Week'], [7]]}");
    BOOST_TEST(equals(each(check(as_table, "--strict"), "week"), R"(["7"])"));
    save("{'Class': [['Ada'], ['Ben']], 'Parents': [['Name'], ['Pat']]}");
    BOOST_TEST(has(
        messages(as_roster),
        "warning: the names are read from the workbook's sheet 'Class', though only 'Parents' has headings"));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace mazepress::testing
