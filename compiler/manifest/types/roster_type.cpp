#include <fmt/format.h>

#include "compiler/diagnostics/limits.hpp"
#include "compiler/manifest/types/types.hpp"
#include "compiler/roster/table.hpp"
#include "compiler/unicode/unicode.hpp"
#include "compiler/words/numbers.hpp"

namespace mazepress {
namespace {

/// Gathers pupils and gives each the key that their seeds are made from.
class Register {
public:
    void add(Pupil pupil, std::string_view id) {
        pupil.key = fold_case(id.empty() ? pupil.name : id);
        const std::size_t nth = ++times_seen_[pupil.key];
        if (nth > 1 && !id.empty()) {
            throw Problem(pupil.at, fmt::format("two pupils have the id {}", quote(id)),
                          "give each an id of their own");
        }
        if (nth > 1) pupil.key += fmt::format("/{}", nth);
        pupils_.push_back(std::move(pupil));
    }

    Roster finish(Position at) && {
        if (pupils_.empty()) throw Problem(at, "this roster has no names");
        return std::make_shared<const std::vector<Pupil>>(std::move(pupils_));
    }

private:
    std::vector<Pupil> pupils_;
    std::map<std::string, std::size_t> times_seen_;
};

/// Reads a cell as the manifest would read the same words.
template <class Result>
Result read_cell(const Value& roster, const char* key, std::string_view cell, Position at,
                 const Type<Result>& type) {
    const Node node{Node::Kind::scalar, at, std::string(cell)};
    return type.read({key, node, at, roster.diagnostics, roster.inputs});
}

bool is_filled_in(std::string_view cell) {
    return !cell.empty() && cell != "-" && canonical(cell) != "n/a";
}

Pupil read_pupil(const Value& roster, const RosterTable& table, const CsvRow& row) {
    if (row.unclosed_quote) {
        throw Problem(row.at, "a quote on this line is never closed", "add the closing \"");
    }
    if (table.header && row.cells.size() > table.header->cells.size()) {
        throw Problem(row.at,
                      fmt::format("this row has {} and the header has {}",
                                  counted(row.cells.size(), "column"), table.header->cells.size()),
                      "put double quotes round a name that has a comma, or give the last column a heading");
    }
    Pupil pupil{.name = read_cell(roster, "name", name_in(table, row), row.at, text_type()), .at = row.at};
    if (pupil.name.starts_with("```") || pupil.name.find_first_not_of("-_=*.?") == std::string::npos) {
        throw Problem(row.at, "this row has no name", "add the name, or remove the row");
    }
    if (row.spans_lines && row.cells.size() == 1) {
        roster.diagnostics.warning(
            row.at,
            fmt::format("the quotes here run over more than one line, and make the one name {}",
                        quote(pupil.name)),
            "put each name on a line of its own");
    }
    if (const std::string_view cell = cell_of(row, table.difficulty); is_filled_in(cell)) {
        static const Type<Ramp> ramp = ramp_type();
        pupil.difficulty = {read_cell(roster, "difficulty", cell, row.at, ramp), row.at};
    }
    if (const std::string_view cell = cell_of(row, table.age); is_filled_in(cell)) {
        static const Type<int> age = age_type();
        pupil.age = {read_cell(roster, "age", cell, row.at, age), row.at};
    }
    return pupil;
}

/// With no heading to go by, a line that looks unlike the others may be a title or a total, and no pupil.
void question_odd_lines(const RosterTable& table, Diagnostics& diagnostics) {
    if (table.rows.size() < 2) return;
    const auto is_odd = [&](const CsvRow& row) {
        return cell_of(row, table.name.front()).find_first_of("0123456789:#") != std::string_view::npos;
    };
    const bool all_alike = 2 * std::ranges::count_if(table.rows, is_odd) > std::ssize(table.rows);
    const bool set_apart = table.rows.size() > 2 && table.rows[1].at.line() > table.rows[0].at.line() + 1 &&
                           table.rows[2].at.line() == table.rows[1].at.line() + 1;
    for (const CsvRow* row : {&table.rows.front(), &table.rows.back()}) {
        const bool is_first = row == &table.rows.front();
        const std::string name = " " + fold_case(cell_of(*row, table.name.front())) + " ";
        const bool names_a_list =
            std::ranges::any_of(Names{" total", " class ", " list ", " roster ", " register ", " year ",
                                      " grade ", " group ", "name ", " pupils ", " students "},
                                [&](std::string_view word) { return name.find(word) != std::string::npos; });
        if ((is_odd(*row) && !all_alike) || (names_a_list && (!is_first || !table.header)) ||
            (is_first && set_apart && !table.header)) {
            diagnostics.warning(
                row->at,
                fmt::format("{} is taken as a pupil's name", quote(cell_of(*row, table.name.front()))),
                is_first && !table.header
                    ? "if it is a title, put a line that says Name between it and the names"
                    : "if it is not one, remove the line");
        }
    }
}

/// True if some column holds a number in the second row and not in the first.
bool first_row_stands_out(const RosterTable& table) {
    for (std::size_t column = 0; table.rows.size() > 1 && column < table.rows[0].cells.size(); ++column) {
        if (parse_number(cell_of(table.rows[1], column)) && !parse_number(cell_of(table.rows[0], column))) {
            return true;
        }
    }
    return false;
}

Roster read_file(const Value& value) {
    Setting<std::string> path;
    std::vector<Setting<std::string>> columns;
    TextFormat format{.advice =
                          "save it from the spreadsheet as \"CSV UTF-8\", or set its encoding, as in "
                          "'roster: {file: ..., encoding: windows-1252}'"};
    const auto read_path = [&](const Value& file) { path = {file.path(), file.at()}; };
    const auto read_encoding = [&](const Value& name) {
        format.encoding = name.word("an encoding");
        if (!is_known_encoding(format.encoding)) {
            name.refuse("an encoding such as UTF-8, windows-1252 or windows-1250");
        }
    };
    const std::vector<Field> fields{{"file", read_path},
                                    field("column", columns, list_type(text_type(), "")),
                                    {"encoding", read_encoding}};
    if (!value.is_map()) {
        read_path(value);
    } else if (!value.diagnostics.attempt([&] { value.read_fields(fields); })) {
        return nullptr;
    }
    if (!path.given()) throw Problem(value.at(), "this roster names no file", "add 'file: class.csv'");

    const RosterTable table = read_roster_table(value.inputs.read_text(*path, path.at, format), columns);
    if (table.rows.size() > limits::mazes) {
        throw Problem(path.at, fmt::format("this roster makes more than the limit of {} mazes",
                                           with_commas(limits::mazes)));
    }
    question_odd_lines(table, value.diagnostics);
    if (!table.header && !columns.empty() && !table.rows.empty()) {
        value.diagnostics.add(
            {first_row_stands_out(table) ? Severity::warning : Severity::note, table.rows.front().at,
             "this roster has no heading that is known, so its first line is taken as a pupil",
             "if it is a header, choose the column by its heading"});
    }
    Register pupils;
    bool sound = true;
    for (const CsvRow& row : table.rows) {
        sound &= value.diagnostics.attempt(
            [&] { pupils.add(read_pupil(value, table, row), cell_of(row, table.id)); });
    }
    return sound ? std::move(pupils).finish(path.at) : nullptr;
}

Roster read_roster(const Value& value) {
    if (canonical(value.node.text) == "none") return nullptr;
    if (value.node.text.find_first_of(", \n") != std::string::npos &&
        value.node.text.find_first_of("./") == std::string::npos) {
        value.refuse("a list of names or a CSV file",
                     "write the names as [Ada, Ben], or one to a line after '- '");
    }
    if (!value.is_list()) return read_file(value);
    Register pupils;
    for (const Setting<std::string>& name : list_type(text_type(), "").read(value)) {
        if (single_spaced(*name).empty()) throw Problem(name.at, "this name is empty");
        pupils.add({.name = single_spaced(*name), .at = name.at}, "");
    }
    return std::move(pupils).finish(value.at());
}

}  // namespace

Type<Roster> roster_type() {
    const Schema file = schema::map_of({{"file", schema::text()},
                                        {"column", schema::one_or_list_of(schema::text())},
                                        {"encoding", schema::text()}});
    return {{"a list of names, a CSV file, `{file, column, encoding}`, or `none`",
             schema::any_of({schema::one_or_list_of(schema::text()), file})},
            read_roster};
}

Type<int> age_type() {
    return {{"3 or more", schema::any_of({schema::number(3, 120), schema::matching("[0-9].*")})},
            [](const Value& value) {
                const std::string_view expected = "an age in years, from 3 up";
                // "7.5", "7-8", "7 years" and "7y 3m" are all seven.
                const std::string typed = value.word(expected);
                const std::size_t end = std::min(typed.find_first_not_of("0123456789.,"), typed.size());
                const std::string unit = canonical(typed.substr(end));
                const bool is_range =
                    (unit.starts_with('_') && parse_whole(unit.substr(1))) || unit.starts_with("–");
                const auto years = parse_number(typed.substr(0, end));
                if (!years || *years < 3 || *years > 120 ||
                    !(unit.empty() || unit == "+" || unit.starts_with('y') || is_range)) {
                    value.refuse(expected);
                }
                return static_cast<int>(*years);
            }};
}

}  // namespace mazepress
