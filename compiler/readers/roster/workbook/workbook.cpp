#include "compiler/readers/roster/workbook/workbook.hpp"

#include <algorithm>
#include <utility>

#include "compiler/foundation/diagnostics/limits.hpp"
#include "compiler/foundation/unicode/unicode.hpp"
#include "compiler/foundation/words/numbers.hpp"
#include "compiler/foundation/words/words.hpp"
#include "compiler/readers/roster/workbook/cell_reader.hpp"

namespace mazepress {
namespace {

constexpr std::size_t excel_rows = 1'048'576;

/// The column of a reference such as "B7", from 1. It is 0 if the reference has no letters.
std::size_t column_in(const Archive& archive, std::string_view reference) {
    std::size_t column = 0;
    for (const char letter : reference.substr(0, reference.find_first_of("0123456789"))) {
        if (letter < 'A' || letter > 'Z') break;
        column = 26 * column + static_cast<std::size_t>(letter - 'A' + 1);
        if (column > limits::columns) throw archive.damaged();
    }
    return column;
}

/// A row's cells that are not empty, by column.
using RowCells = std::map<std::size_t, ShownCell>;

/// Repeats a merged cell in the rows that it spans.
class Merges {
public:
    void add(const Archive& archive, std::string_view range) {
        const auto row_in = [](std::string_view reference) {
            return static_cast<std::size_t>(
                parse_whole(
                    reference.substr(std::min(reference.find_first_of("123456789"), reference.size())))
                    .value_or(0));
        };
        const std::size_t colon = range.find(':');
        if (colon != std::string_view::npos)
            last_rows_[{row_in(range.substr(0, colon)), column_in(archive, range)}] =
                row_in(range.substr(colon + 1));
    }

    void fill(std::size_t row, RowCells& cells) {
        if (cells.empty()) return;
        std::erase_if(open_, [&](const auto& one) { return one.second.first < row; });
        for (const auto& [column, merge] : open_) cells.emplace(column, merge.second);
        for (const auto& [column, cell] : cells) {
            const auto last = last_rows_.find({row, column});
            if (last == last_rows_.end()) continue;
            open_[column] = {last->second, cell};
            open_[column].second.details.stored.is_merged_down = true;
        }
    }

private:
    std::map<std::pair<std::size_t, std::size_t>, std::size_t> last_rows_;  ///< By the first row and column.
    std::map<std::size_t, std::pair<std::size_t, ShownCell>> open_;         ///< By column, with the last row.
};

class SheetReader {
public:
    SheetReader(const Archive& archive, const WorkbookCells& cells) : archive_(archive), cells_(cells) {}

    Worksheet read(const std::string& name, pugi::xml_node root) const {
        if (!root) throw archive_.damaged();
        Worksheet sheet{name};
        std::size_t lines = 0;
        Merges merges;
        for (const pugi::xml_node merge : children(child(root, "mergeCells"), "mergeCell"))
            merges.add(archive_, merge.attribute("ref").value());
        for (const pugi::xml_node row : children(child(root, "sheetData"), "row")) {
            const std::size_t number = std::max<std::size_t>(row.attribute("r").as_uint(), lines + 1);
            if (number > excel_rows) throw archive_.damaged();
            sheet.text.append(number - 1 - std::exchange(lines, number), '\n');
            RowCells cells = cells_of(row);
            merges.fill(number, cells);
            add_row(cells, number, sheet);
            if (!cells.empty() && row.attribute("hidden").as_bool()) ++sheet.hidden_rows;
        }
        return sheet;
    }

private:
    RowCells cells_of(pugi::xml_node row) const {
        RowCells cells;
        std::size_t column = 0;
        std::size_t bytes = 0;
        for (const pugi::xml_node cell : children(row, "c")) {
            column = std::max(column_in(archive_, cell.attribute("r").value()), column + 1);
            ShownCell shown = cells_.read(cell);
            const std::string whole = std::exchange(shown.text, "");
            for (const std::string_view line : split(whole, '\n'))
                shown.text.append(shown.text.empty() ? "" : "\u2028").append(single_spaced(line));
            if (single_spaced(shown.text).empty()) continue;
            check_size(bytes += shown.text.size());
            cells[column] = std::move(shown);
        }
        return cells;
    }

    void check_size(std::size_t bytes) const {
        if (bytes > limits::text_file_megabytes << 20)
            throw archive_.too_large(limits::text_file_megabytes, "workbook-text"_msg);
    }

    void add_row(const RowCells& cells, std::size_t number, Worksheet& sheet) const {
        std::string& text = sheet.text;
        std::size_t written = 1;
        for (const auto& [column, cell] : cells) {
            text.append(column - std::exchange(written, column), '\t');
            const bool needs_quotes = has_part(cell.text, "\"");
            if (needs_quotes) text += '"';
            for (const char letter : cell.text) text.append(letter == '"' ? 2 : 1, letter);
            if (needs_quotes) text += '"';
            check_size(text.size());
            sheet.details[{number, column - 1}] = cell.details;
        }
        text += '\n';
    }

    const Archive& archive_;
    const WorkbookCells& cells_;
};

}  // namespace

struct Workbook::Parts {
    Parts(std::string_view bytes, const Setting<std::string>& file, const Conventions& conventions)
        : archive(bytes, file),
          main_name(Relationships(archive, "").find("Type", "officeDocument")),
          main(archive.part(main_name)),
          links(archive, main_name),
          cells(archive, main.document_element(), links, conventions) {}

    Archive archive;
    std::string main_name;
    pugi::xml_document main;
    Relationships links;
    WorkbookCells cells;
};

Workbook::Workbook(std::string_view bytes, const Setting<std::string>& file, std::string_view language) {
    const Conventions* conventions = find_conventions(language);
    parts_ = std::make_unique<Parts>(bytes, file, conventions ? *conventions : all_conventions().front());
    for (const pugi::xml_node sheet : children(child(parts_->main.document_element(), "sheets"), "sheet")) {
        const pugi::xml_attribute link =
            sheet.find_attribute([](pugi::xml_attribute one) { return is_called(one, "id"); });
        const std::string_view state = sheet.attribute("state").as_string("visible");
        tabs_.push_back({sheet.attribute("name").value(), state != "visible", link.value()});
    }
    if (tabs_.empty()) throw parts_->archive.damaged();
}

Workbook::~Workbook() = default;

Worksheet Workbook::read(const Tab& tab) {
    const pugi::xml_document xml = parts_->archive.part(parts_->links.find("Id", tab.link));
    return SheetReader(parts_->archive, parts_->cells).read(tab.name, xml.document_element());
}

}  // namespace mazepress
