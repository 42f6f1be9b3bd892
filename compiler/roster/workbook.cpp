#include "compiler/roster/workbook.hpp"

#include <fmt/format.h>
#include <minizip/unzip.h>

#include <algorithm>
#include <array>
#include <optional>
#include <pugixml.hpp>
#include <utility>

#include "compiler/diagnostics/diagnostics.hpp"
#include "compiler/diagnostics/limits.hpp"
#include "compiler/platform/handle.hpp"
#include "compiler/unicode/unicode.hpp"
#include "compiler/words/words.hpp"

namespace mazepress {
namespace {

constexpr std::size_t excel_rows = 1'048'576;
constexpr std::size_t excel_columns = 16'384;

/// A zip file in memory.
class Archive {
public:
    Archive(std::string_view bytes, const Setting<std::string>& file) : bytes_(bytes), file_(file) {
        zlib_filefunc_def calls{};
        calls.opaque = this;
        calls.zopen_file = [](void* self, const char*, int) { return self; };
        calls.zread_file = [](void* self, void*, void* out, uLong size) {
            return static_cast<Archive*>(self)->read(out, size);
        };
        calls.ztell_file = [](void* self, void*) {
            return static_cast<long>(static_cast<Archive*>(self)->offset_);
        };
        calls.zseek_file = [](void* self, void*, uLong offset, int from) {
            return static_cast<Archive*>(self)->seek(offset, from);
        };
        calls.zclose_file = calls.zerror_file = [](void*, void*) { return 0; };
        zip_.reset(unzOpen2("", &calls));
        if (!zip_) throw damaged();
    }

    Problem damaged() const {
        return {file_.at, fmt::format("'{}' is damaged, or is not an Excel workbook", *file_),
                "open it in a spreadsheet, and save it as .xlsx or as \"CSV UTF-8\""};
    }

    Problem too_large(std::size_t megabytes, std::string_view of_what) const {
        return {file_.at,
                fmt::format("'{}' holds more than the limit of {} MB of {}", *file_, megabytes, of_what),
                "copy the class into a workbook of its own"};
    }

    /// Empty if there is no such part.
    pugi::xml_document part(const std::string& name) {
        constexpr int in_any_case = 2;
        pugi::xml_document xml;
        if (unzLocateFile(zip_.get(), name.c_str(), in_any_case) != UNZ_OK) return xml;
        if (unzOpenCurrentFile(zip_.get()) != UNZ_OK) throw damaged();
        std::string text;
        std::array<char, 65536> chunk;
        while (const int count = unzReadCurrentFile(zip_.get(), chunk.data(), chunk.size())) {
            if (count < 0) throw damaged();
            text.append(chunk.data(), static_cast<std::size_t>(count));
            unpacked_ += static_cast<std::size_t>(count);
            if (unpacked_ > limits::workbook_xml_megabytes << 20)
                throw too_large(limits::workbook_xml_megabytes, "XML");
        }
        if (unzCloseCurrentFile(zip_.get()) != UNZ_OK ||
            !xml.load_buffer(text.data(), text.size(), pugi::parse_default | pugi::parse_ws_pcdata_single)) {
            throw damaged();
        }
        return xml;
    }

private:
    uLong read(void* out, uLong size) {
        const std::size_t count = bytes_.copy(static_cast<char*>(out), size, offset_);
        offset_ += count;
        return count;
    }

    long seek(uLong offset, int from) {
        std::size_t start = from == ZLIB_FILEFUNC_SEEK_END ? bytes_.size() : 0;
        if (from == ZLIB_FILEFUNC_SEEK_CUR) start = offset_;
        if (offset > bytes_.size() - start) return -1;
        offset_ = start + offset;
        return 0;
    }

    std::string_view bytes_;
    const Setting<std::string>& file_;
    std::size_t offset_ = 0;
    std::size_t unpacked_ = 0;
    Handle<void, unzClose> zip_;
};

/// Some programs give every name a prefix.
template <class Named>
bool is_called(const Named& named, std::string_view name) {
    const std::string_view full = named.name();
    return full.substr(full.find(':') + 1) == name;
}

std::vector<pugi::xml_node> children(pugi::xml_node parent, std::string_view name) {
    std::vector<pugi::xml_node> found;
    for (const pugi::xml_node node : parent) {
        if (is_called(node, name)) found.push_back(node);
    }
    return found;
}

pugi::xml_node child(pugi::xml_node parent, std::string_view name) {
    return parent.find_child([&](pugi::xml_node node) { return is_called(node, name); });
}

/// A string may be in runs of different type. The readings printed above Japanese names are left out.
std::string text_in(pugi::xml_node string) {
    std::string text = child(string, "t").child_value();
    for (const pugi::xml_node run : children(string, "r")) text += child(run, "t").child_value();
    // Excel's spelling of the carriage return in a cell of several lines.
    for (std::size_t at = 0; (at = text.find("_x000D_", at)) != std::string::npos;) text.replace(at, 7, " ");
    return text;
}

/// A part's links to others.
class Relationships {
public:
    Relationships(Archive& archive, const std::string& part)
        : folder_(part.substr(0, part.rfind('/') + 1)),
          xml_(archive.part(folder_ + "_rels/" + part.substr(folder_.size()) + ".rels")) {}

    /// The part whose link has an `attribute` that is, or ends with "/" and, this value.
    std::string find(const char* attribute, const std::string& value) const {
        for (const pugi::xml_node link : xml_.document_element()) {
            const std::string_view own = link.attribute(attribute).value();
            if (own.substr(own.rfind('/') + 1) != value) continue;
            const std::string target = link.attribute("Target").value();
            return target.starts_with('/') ? target.substr(1) : folder_ + target;
        }
        return "";
    }

private:
    std::string folder_;
    pugi::xml_document xml_;
};

class SheetReader {
public:
    SheetReader(Archive& archive, const Relationships& links) : archive_(archive), links_(links) {
        const pugi::xml_document shared = archive.part(links.find("Type", "sharedStrings"));
        for (const pugi::xml_node string : children(shared.document_element(), "si"))
            strings_.push_back(text_in(string));
    }

    Worksheet read(pugi::xml_node listed) {
        const pugi::xml_attribute id =
            listed.find_attribute([](pugi::xml_attribute one) { return is_called(one, "id"); });
        const pugi::xml_document xml = archive_.part(links_.find("Id", id.value()));
        if (!xml.document_element()) throw archive_.damaged();
        Worksheet sheet{listed.attribute("name").value(), ""};
        std::size_t lines = 0;
        for (const pugi::xml_node row : children(child(xml.document_element(), "sheetData"), "row")) {
            const std::size_t number = std::max<std::size_t>(row.attribute("r").as_uint(), lines + 1);
            if (number > excel_rows) throw archive_.damaged();
            sheet.text.append(number - 1 - std::exchange(lines, number), '\n');
            if (add_row(row, sheet.text) && row.attribute("hidden").as_bool()) ++sheet.hidden_rows;
            sheet.text += '\n';
        }
        return sheet;
    }

private:
    /// False if it is empty.
    bool add_row(pugi::xml_node row, std::string& text) const {
        const std::size_t before = text.size();
        std::size_t column = 0;
        std::size_t written = 1;
        for (const pugi::xml_node cell : children(row, "c")) {
            column = std::max(column_of(cell), column + 1);
            const std::string value = single_spaced(value_of(cell));
            if (value.empty()) continue;
            text.append(column - std::exchange(written, column), '\t');
            const bool needs_quotes = value.find('"') != std::string::npos;
            if (needs_quotes) text += '"';
            for (const char letter : value) text.append(letter == '"' ? 2 : 1, letter);
            if (needs_quotes) text += '"';
            if (text.size() > limits::text_file_megabytes << 20)
                throw archive_.too_large(limits::text_file_megabytes, "text");
        }
        return text.size() > before;
    }

    /// From 1, or 0 if the cell does not say.
    std::size_t column_of(pugi::xml_node cell) const {
        std::size_t column = 0;
        for (const char* letter = cell.attribute("r").value(); *letter >= 'A' && *letter <= 'Z'; ++letter) {
            column = 26 * column + static_cast<std::size_t>(*letter - 'A' + 1);
            if (column > excel_columns) throw archive_.damaged();
        }
        return column;
    }

    std::string value_of(pugi::xml_node cell) const {
        const std::string_view type = cell.attribute("t").as_string("n");
        const pugi::xml_text value = child(cell, "v").text();
        if (type == "inlineStr") return text_in(child(cell, "is"));
        if (value.empty()) return "";
        if (type == "n") return fmt::format("{:.15g}", value.as_double());  // As many digits as Excel shows.
        if (type != "s") return value.get();
        if (value.as_uint() >= strings_.size()) throw archive_.damaged();
        return strings_[value.as_uint()];
    }

    Archive& archive_;
    const Relationships& links_;
    std::vector<std::string> strings_;
};

}  // namespace

Worksheet read_worksheet(std::string_view bytes, const Setting<std::string>& file,
                         const Setting<std::string>& wanted) {
    constexpr std::size_t most_sheets_tried = 100;
    Archive archive(bytes, file);
    const std::string main_part = Relationships(archive, "").find("Type", "officeDocument");
    const pugi::xml_document workbook = archive.part(main_part);
    const std::vector<pugi::xml_node> sheets =
        children(child(workbook.document_element(), "sheets"), "sheet");
    if (sheets.empty()) throw archive.damaged();
    const Relationships links(archive, main_part);
    SheetReader reader(archive, links);

    std::optional<Worksheet> found;
    std::vector<std::string> others;
    for (const pugi::xml_node sheet : sheets) {
        const std::string name = sheet.attribute("name").value();
        const bool shows = std::string_view(sheet.attribute("state").as_string("visible")) == "visible";
        if (!found && (wanted.given() ? fold_case(name) == fold_case(*wanted)
                                      : shows && others.size() < most_sheets_tried)) {
            found = reader.read(sheet);
            if (wanted.given() || !trimmed(found->text).empty()) continue;
            found.reset();
        }
        if (shows) others.push_back(name);
    }
    if (!found && wanted.given()) {
        throw Problem(wanted.at, fmt::format("the workbook has no sheet {}", quote(*wanted)),
                      suggestion(*wanted, Names(others.begin(), others.end())));
    }
    if (!found) return {};
    found->other_sheets = std::move(others);
    return std::move(*found);
}

}  // namespace mazepress
