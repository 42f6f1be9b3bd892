#include <zlib.h>

#include <cstdint>

#include "tests/fuzz/named_file.hpp"

namespace {

std::string little_endian(std::size_t number, int bytes) {
    std::string text;
    for (; bytes > 0; --bytes, number >>= 8) text += static_cast<char>(number);
    return text;
}

/// A zip's checksums would hide nearly every change from the XML's readers. So the parts are given bare, with
/// a form feed after each, and stored here.
std::string workbook_of(std::string_view parts) {
    std::string files;
    std::string directory;
    const auto names =
        std::to_array<std::string>({"xl/worksheets/sheet1.xml", "xl/sharedStrings.xml", "xl/styles.xml",
                                    "xl/workbook.xml", "xl/_rels/workbook.xml.rels", "_rels/.rels"});
    for (const std::string& name : names) {
        const std::string_view part = parts.substr(0, parts.find('\f'));
        parts.remove_prefix(std::min(parts.size(), part.size() + 1));
        const auto sum = crc32_z(0, reinterpret_cast<const Bytef*>(part.data()), part.size());
        const std::string header = little_endian(20, 10) + little_endian(sum, 4) +
                                   little_endian(part.size(), 4) + little_endian(part.size(), 4) +
                                   little_endian(name.size(), 4);
        directory.append("PK\1\2")
            .append(little_endian(20, 2))
            .append(header)
            .append(little_endian(0, 10))
            .append(little_endian(files.size(), 4))
            .append(name);
        files.append("PK\3\4").append(header).append(name).append(part);
    }
    return files + directory + "PK\5\6" + little_endian(0, 4) + little_endian(names.size(), 2) +
           little_endian(names.size(), 2) + little_endian(directory.size(), 4) +
           little_endian(files.size(), 6);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string bytes(data, data + size);
    const std::string workbook = bytes.starts_with("PK") ? bytes : workbook_of(bytes);
    mazepress::testing::read_with_file(size % 2 == 0 ? "roster: a.xlsx" : "table: a.xlsx", "a.xlsx",
                                       workbook);
    return 0;
}
