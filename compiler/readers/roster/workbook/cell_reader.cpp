#include "compiler/readers/roster/workbook/cell_reader.hpp"

#include "compiler/readers/roster/workbook/number_format.hpp"

namespace mazepress {
namespace {

ShownCell number_cell(double number, const NumberFormat& format) {
    const bool is_date = format.shows_a_date() && is_a_serial(number);
    return {format.shown(number), {is_date ? CellKind::date : CellKind::plain, {number}}};
}

ShownCell text_cell(const RichText& rich, const NumberFormat& format) {
    return {rich.text.empty() ? "" : format.shown(rich.text),
            {CellKind::plain, {.is_struck = rich.is_struck}}};
}

}  // namespace

WorkbookCells::WorkbookCells(Archive& archive, pugi::xml_node workbook, const Relationships& links,
                             const Conventions& conventions)
    : archive_(archive),
      conventions_(conventions),
      counts_from_1904_(child(workbook, "workbookPr").attribute("date1904").as_bool()) {
    read_styles(archive.part(links.find("Type", "styles")).document_element());
    const pugi::xml_document shared = archive.part(links.find("Type", "sharedStrings"));
    for (const pugi::xml_node string : children(shared.document_element(), "si"))
        strings_.push_back(rich_text_in(string));
}

void WorkbookCells::read_styles(pugi::xml_node styles) {
    for (const pugi::xml_node format : children(child(styles, "numFmts"), "numFmt"))
        codes_[format.attribute("numFmtId").as_uint()] = format.attribute("formatCode").value();
    std::vector<bool> strikes;
    for (const pugi::xml_node font : children(child(styles, "fonts"), "font"))
        strikes.push_back(strikes_through(font));
    for (const pugi::xml_node style : children(child(styles, "cellXfs"), "xf")) {
        const unsigned font = style.attribute("fontId").as_uint();
        styles_.push_back({style.attribute("numFmtId").as_uint(), font < strikes.size() && strikes[font]});
    }
}

NumberFormat WorkbookCells::format_of(const CellStyle& style) const {
    const auto own = codes_.find(style.format);
    return {own == codes_.end() ? built_in_format(style.format) : own->second, conventions_};
}

ShownCell WorkbookCells::read(pugi::xml_node cell) const {
    if (!cell.first_child()) return {};
    const unsigned place = cell.attribute("s").as_uint();
    const CellStyle style = place < styles_.size() ? styles_[place] : CellStyle();
    ShownCell shown = value_of(cell, format_of(style));
    shown.details.stored.is_struck |= style.is_struck;
    return shown;
}

ShownCell WorkbookCells::value_of(pugi::xml_node cell, const NumberFormat& format) const {
    constexpr double days_to_1904 = 1462;
    const std::string_view type = cell.attribute("t").as_string("n");
    const pugi::xml_text value = child(cell, "v").text();
    if (type == "inlineStr") return text_cell(rich_text_in(child(cell, "is")), format);
    if (type == "str") return text_cell({unescaped(value.get())}, format);
    if (value.empty()) {
        // A program that is no spreadsheet can write a formula, but cannot work it out.
        const pugi::xml_node formula = child(cell, "f");
        return formula ? ShownCell{std::string("=") + formula.child_value(), {CellKind::error}} : ShownCell();
    }
    if (type == "n")
        return number_cell(
            value.as_double() + (counts_from_1904_ && format.shows_a_date() ? days_to_1904 : 0), format);
    if (type == "b") return {value.as_bool() ? "TRUE" : "FALSE"};
    if (type == "e") return {value.get(), {CellKind::error}};
    if (const std::optional<double> serial = type == "d" ? serial_of(value.get()) : std::nullopt)
        return number_cell(*serial, format);
    if (type != "s") return {value.get()};
    if (value.as_uint() >= strings_.size()) throw archive_.damaged();
    return text_cell(strings_[value.as_uint()], format);
}

}  // namespace mazepress
