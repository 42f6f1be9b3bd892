#include "compiler/roster/table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "compiler/diagnostics/diagnostics.hpp"
#include "compiler/diagnostics/limits.hpp"
#include "compiler/unicode/unicode.hpp"
#include "compiler/words/numbers.hpp"
#include "compiler/words/words.hpp"

namespace mazepress {
namespace {

enum class Role { name, first_name, particle, last_name, id, difficulty, age };

/// The headings of each Role, case-folded and without spaces or punctuation.
constexpr std::array<std::string_view, 7> headings{
    " name names nameofpupil nameofstudent nameofchild fullname pupil pupils pupilname pupilsname pupilnames "
    "student students studentname "
    "studentsname studentnames studentfullname child children childname "
    "childsname learner learnername displayname nombre nombrecompleto alumno alumna nom nomcomplet élève "
    "schüler schülerin nome nomecompleto aluno alunno naam leerling "
    "imięinazwisko uczeń الاسم ",
    " first firstname firstnames forename forenames givenname studentfirstname preferredforename "
    "legalforename prénom prenom vorname voornaam imię imie ",
    " tussenvoegsel ",
    " last lastname surname familyname studentlastname preferredsurname legalsurname apellido apellidos "
    "nomdefamille nachname familienname sobrenome apelido cognome achternaam nazwisko ",
    " id studentid pupilid learnerid studentnumber pupilnumber admissionnumber ",
    " difficulty ",
    " age edad âge alter idade età leeftijd wiek العمر "};

/// A title and a few notes may stand above the header.
constexpr std::size_t header_within = 20;

/// "Student's name:" counts as "studentsname".
std::string heading_key(std::string_view cell) {
    std::string key = fold_case(cell);
    if (const std::size_t at = key.find("’"); at != std::string::npos) key.erase(at, 3);
    std::erase_if(
        key, [](char letter) { return std::string_view(" _-.:'*").find(letter) != std::string_view::npos; });
    return key;
}

/// "Age (years)" is an age, but "Name (parent)" is no pupil's name.
std::optional<Role> role_of(std::string_view cell) {
    const std::size_t bracket = cell.find('(');
    const std::string word = " " + heading_key(cell.substr(0, bracket)) + " ";
    for (auto role = bracket == std::string_view::npos ? 0 : static_cast<std::size_t>(Role::id);
         role < headings.size(); ++role) {
        if (headings[role].find(word) != std::string_view::npos) return static_cast<Role>(role);
    }
    return std::nullopt;
}

/// These headings are also people's names.
bool could_be_a_pupil(const CsvRow& row) {
    return std::ranges::any_of(row.cells, [](const std::string& cell) {
        return cell == "Child" || cell == "First" || cell == "Last" || cell == "Alter";
    });
}

std::vector<std::size_t> columns_of(const CsvRow& header, Role role) {
    std::vector<std::size_t> columns;
    for (std::size_t column = 0; column < header.cells.size(); ++column) {
        if (role_of(header.cells[column]) == role) columns.push_back(column);
    }
    return columns;
}

class TableReader {
public:
    TableReader(const Source& source, const std::vector<Setting<std::string>>& chosen)
        : source_(source), chosen_(chosen) {}

    RosterTable read() && {
        split_rows();
        if (!chosen_.empty()) {
            for (const Setting<std::string>& choice : chosen_) table_.name.push_back(chosen_column(choice));
        } else if (table_.header) {
            find_name_in_header();
        } else {
            find_name_without_header();
        }
        if (table_.header) {
            table_.id = only_column(Role::id);
            table_.difficulty = only_column(Role::difficulty);
            table_.age = only_column(Role::age);
        }
        return std::move(table_);
    }

private:
    struct Reading {
        char delimiter = '\t';
        std::size_t header_row = 0;
        std::size_t known_headings = 0;
        std::size_t widest = 0;
    };

    bool is_chosen(std::string_view cell) const {
        return std::ranges::any_of(chosen_, [&](const Setting<std::string>& choice) {
            return !parse_whole(*choice) && fold_case(single_spaced(*choice)) == fold_case(cell);
        });
    }

    /// The header is the row with the most headings that we know. A title is one cell, and loses a tie.
    Reading try_delimiter(char delimiter, std::size_t first_line) const {
        Reading reading{delimiter};
        const std::vector<CsvRow> rows = parse_csv(source_, delimiter, first_line, header_within);
        for (std::size_t row = 0; row < rows.size(); ++row) {
            const auto known = static_cast<std::size_t>(std::ranges::count_if(
                rows[row].cells, [&](const std::string& cell) { return role_of(cell) || is_chosen(cell); }));
            const bool among_pupils = row > 0 && known == 1 &&
                                      rows[row - 1].cells.size() == rows[row].cells.size() &&
                                      could_be_a_pupil(rows[row]);
            if (among_pupils) continue;
            const bool follows_title = known > 0 && known == reading.known_headings &&
                                       rows[reading.header_row].cells.size() == 1 &&
                                       row == reading.header_row + 1;
            if (known > reading.known_headings || follows_title) {
                std::tie(reading.header_row, reading.known_headings) = std::pair(row, known);
            }
            reading.widest = std::max(reading.widest, rows[row].cells.size());
        }
        // Under a header of one column, a comma is part of a name, unless the header's own line has one.
        if (reading.known_headings > 0) {
            const Position header = rows[reading.header_row].at;
            reading.widest = source_.line_text(header.line()).find(delimiter) == std::string_view::npos
                                 ? 0
                                 : rows[reading.header_row].cells.size();
        } else if (reading.widest == 1 && source_.text().find({delimiter, '\n'}) == std::string::npos) {
            reading.widest = 0;
        }
        return reading;
    }

    void split_rows() {
        // Excel reads, and some systems write, a first line that names the delimiter.
        const std::string_view first = source_.line_text(1);
        const bool declared = first.size() == 5 && canonical(first).starts_with("sep=");
        Reading best;
        for (const char delimiter : declared ? first.substr(4) : std::string_view("\t;,|")) {
            const Reading reading = try_delimiter(delimiter, declared ? 2 : 1);
            if (declared || std::pair(reading.known_headings, reading.widest) >
                                std::pair(best.known_headings, best.widest)) {
                best = reading;
            }
        }
        table_.rows = parse_csv(source_, best.delimiter, declared ? 2 : 1, limits::mazes + header_within + 1);
        if (best.known_headings == 0) return;
        table_.header = table_.rows[best.header_row];
        table_.rows.erase(table_.rows.begin(),
                          table_.rows.begin() + static_cast<std::ptrdiff_t>(best.header_row) + 1);
        std::erase_if(table_.rows, [&](const CsvRow& row) { return row.cells == table_.header->cells; });
    }

    /// The header, or else the first of the widest rows.
    const CsvRow& sample_row() const {
        return table_.header ? *table_.header
                             : *std::ranges::max_element(table_.rows, {},
                                                         [](const CsvRow& row) { return row.cells.size(); });
    }

    std::string column_list() const {
        const std::vector<std::string>& cells = sample_row().cells;
        std::string list;
        for (std::size_t column = 0; column < std::min<std::size_t>(cells.size(), 30); ++column) {
            list += fmt::format("{}{} {}", column > 0 ? ", " : "", column + 1, quote(cells[column]));
        }
        return list;
    }

    [[noreturn]] void fail_unclear() const {
        throw Problem(sample_row().at,
                      "it is not clear which column holds the names; the columns are " + column_list(),
                      fmt::format("choose one by its heading or number, as in 'roster: {{file: ..., column: "
                                  "2}}', or join several with 'column: [2, 1]'{}",
                                  table_.header ? "" : "; if each line is one name, add the heading Name"));
    }

    std::size_t chosen_column(const Setting<std::string>& choice) const {
        if (!table_.header && table_.rows.empty()) return 0;
        const std::vector<std::string>& cells = sample_row().cells;
        if (const auto number = parse_whole(*choice);
            number && *number >= 1 && *number <= std::ssize(cells)) {
            return static_cast<std::size_t>(*number - 1);
        }
        const std::string wanted = fold_case(single_spaced(*choice));
        if (std::ranges::count(cells, wanted, fold_case) > 1) fail_unclear();
        const auto found = std::ranges::find(cells, wanted, fold_case);
        if (found == cells.end()) {
            throw Problem(choice.at, fmt::format("the roster has no column {}", quote(*choice)),
                          "its columns are " + column_list());
        }
        return static_cast<std::size_t>(found - cells.begin());
    }

    std::optional<std::size_t> only_column(Role role) const {
        const std::vector<std::size_t> columns = columns_of(*table_.header, role);
        if (columns.size() > 1) {
            if (role <= Role::last_name) fail_unclear();
            throw Problem(
                table_.header->at,
                fmt::format("the columns {} and {} mean the same", quote(table_.header->cells[columns[0]]),
                            quote(table_.header->cells[columns[1]])),
                "rename or remove one");
        }
        return columns.empty() ? std::nullopt : std::optional(columns.front());
    }

    void find_name_in_header() {
        const auto whole = only_column(Role::name);
        const auto first = only_column(Role::first_name);
        const auto last = only_column(Role::last_name);
        if (!whole && !first) fail_unclear();
        // Beside a part of the name, "Name" or "Pupil" may be the whole, the other part ("Prénom, Nom") or a
        // number.
        if (!first && !last) {
            table_.name = {*whole};
            return;
        }
        table_.whole_name = whole;
        for (const auto& column : {first ? first : whole, only_column(Role::particle), last ? last : whole}) {
            if (column) table_.name.push_back(*column);
        }
    }

    void find_name_without_header() {
        table_.name = {table_.rows.empty() || table_.rows.front().cells.empty()
                           ? 0
                           : table_.rows.front().cells.size() - 1};
        for (const CsvRow& row : table_.rows) {
            const bool only_there = row.cells.size() == table_.name[0] + 1 &&
                                    std::ranges::count(row.cells, "") + 1 == std::ssize(row.cells);
            if (!only_there && !row.unclosed_quote) fail_unclear();
        }
    }

    const Source& source_;
    const std::vector<Setting<std::string>>& chosen_;
    RosterTable table_;
};

}  // namespace

std::string_view cell_of(const CsvRow& row, std::optional<std::size_t> column) {
    return column && *column < row.cells.size() ? std::string_view(row.cells[*column]) : std::string_view();
}

RosterTable read_roster_table(const Source& source, const std::vector<Setting<std::string>>& chosen) {
    return TableReader(source, chosen).read();
}

std::string name_in(const RosterTable& table, const CsvRow& row) {
    const std::string_view whole = cell_of(row, table.whole_name);
    std::string words = " " + fold_case(whole) + " ";
    std::ranges::replace(words, ',', ' ');
    std::string joined;
    for (const std::size_t column : table.name) {
        const std::string_view part = cell_of(row, column);
        if (column != table.whole_name && !part.empty() &&
            words.find(" " + fold_case(part) + " ") != std::string::npos) {
            return std::string(whole);
        }
        joined.append(part) += ' ';
    }
    return single_spaced(joined);
}

}  // namespace mazepress
