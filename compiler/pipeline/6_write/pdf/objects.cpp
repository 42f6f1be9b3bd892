#include "compiler/pipeline/6_write/pdf/objects.hpp"

#include <fmt/format.h>
#include <libdeflate.h>

#include <algorithm>

#include "compiler/foundation/unicode/unicode.hpp"
#include "compiler/graphics/bitmaps/deflate.hpp"

namespace mazepress {

std::string pdf_ref(PdfRef object) {
    return std::to_string(object) + " 0 R";
}

std::string pdf_utf16(std::string_view utf8) {
    std::string hex;
    for (const char16_t code_unit : to_utf16(utf8)) {
        hex += fmt::format("{:04X}", static_cast<unsigned>(code_unit));
    }
    return hex;
}

std::string pdf_text(std::string_view utf8) {
    const bool is_simple = std::ranges::all_of(utf8, [](char letter) {
        return letter >= ' ' && letter <= '~' && letter != '(' && letter != ')' && letter != '\\';
    });
    return is_simple ? fmt::format("({})", utf8) : fmt::format("<FEFF{}>", pdf_utf16(utf8));
}

// Streams are written here, on any thread. PoDoFo would build its own one at a time, in twice the memory.
std::string pdf_stream(std::string_view entries, std::string_view filter, std::string_view bytes) {
    return fmt::format("<<{}/Filter/{}/Length {}>>stream\n{}\nendstream", entries, filter, bytes.size(),
                       bytes);
}

PdfRef PdfObjects::reserve(std::size_t count) {
    objects_.resize(objects_.size() + count);
    return objects_.size() - count + 1;
}

void PdfObjects::set(PdfRef object, std::string body) {
    objects_[object - 1] = std::move(body);
}

void PdfObjects::set_stream(PdfRef object, std::string_view entries, std::string_view data) {
    set(object, pdf_stream(entries, "FlateDecode", deflated(data)));
}

PdfRef PdfObjects::add(std::string body) {
    set(reserve(), std::move(body));
    return objects_.size();
}

PdfRef PdfObjects::add_stream(std::string_view entries, std::string_view data) {
    set_stream(reserve(), entries, data);
    return objects_.size();
}

std::string PdfObjects::digest() const {
    std::uint32_t crc = 0;
    std::uint32_t adler = 1;
    for (const std::string& object : objects_) {
        crc = libdeflate_crc32(crc, object.data(), object.size());
        adler = libdeflate_adler32(adler, object.data(), object.size());
    }
    return fmt::format("{:08X}{:08X}", crc, adler);
}

}  // namespace mazepress
