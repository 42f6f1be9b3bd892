#include "compiler/output/pdf/objects.hpp"

#include <fmt/format.h>
#include <libdeflate.h>
#include <podofo/podofo-base.h>

#include <algorithm>
#include <array>
#include <cstdarg>
#include <cstring>

#include "compiler/diagnostics/diagnostics.hpp"
#include "compiler/platform/handle.hpp"
#include "compiler/unicode/unicode.hpp"

namespace mazepress {
namespace {

constexpr int compression_level = 1;

/// Valid until this thread calls it again.
std::string_view deflated(std::string_view data) {
    thread_local const Handle<libdeflate_compressor, libdeflate_free_compressor> compressor(
        libdeflate_alloc_compressor(compression_level));
    thread_local std::string buffer;
    if (!compressor) throw std::bad_alloc();
    buffer.resize(std::max(buffer.size(), libdeflate_zlib_compress_bound(compressor.get(), data.size())));
    return std::string_view(buffer).substr(
        0,
        libdeflate_zlib_compress(compressor.get(), data.data(), data.size(), buffer.data(), buffer.size()));
}

PoDoFo::PdfVariant verbatim(std::string_view syntax) {
    return PoDoFo::PdfData(syntax.data(), syntax.size());
}

/// PoDoFo would copy the text three times over, and has no way to move it in.
void adopt(PoDoFo::PdfVecObjects& objects, std::string& syntax) {
    const_cast<std::string&>(objects.CreateObject(verbatim(""))->GetRawData().data()).swap(syntax);
}

PoDoFo::PdfObject* add_dictionary(PoDoFo::PdfVecObjects& objects, const std::vector<PdfEntry>& entries) {
    PoDoFo::PdfObject* object = objects.CreateObject();
    for (const PdfEntry& entry : entries) {
        object->GetDictionary().AddKey(entry.key, verbatim(" " + entry.value));
    }
    return object;
}

/// PoDoFo does not notice a failed write, so it only ever writes to memory. Its own devices format all twice.
class MemoryDevice : public PoDoFo::PdfOutputDevice {
public:
    explicit MemoryDevice(std::size_t expected_size) { bytes.reserve(expected_size); }

    void Write(const char* data, std::size_t size) override { bytes.append(data, size); }
    void Print(const char* format, ...) override {
        if (!std::strchr(format, '%')) return Write(format, std::strlen(format));
        // It only prints numbers and keywords this way.
        std::array<char, 128> text;
        std::va_list values;
        va_start(values, format);
        const int size = std::vsnprintf(text.data(), text.size(), format, values);
        va_end(values);
        if (size < 0 || size >= std::ssize(text)) PODOFO_RAISE_ERROR(PoDoFo::ePdfError_InternalLogic);
        Write(text.data(), static_cast<std::size_t>(size));
    }
    std::size_t GetLength() const override { return bytes.size(); }
    std::size_t Tell() const override { return bytes.size(); }

    std::string bytes;
};

/// PoDoFo makes the /ID from the Info dictionary alone and has no way to set it. This replaces half of each
/// of its two strings, which stand in the trailer, where no offset depends on them.
std::string with_digest_in_id(std::string file, std::string_view digest) {
    std::size_t at = file.rfind("/ID");
    for (int string = 0; string < 2; ++string) {
        at = file.find('<', at) + 1;
        file.replace(at, digest.size(), digest);
    }
    return file;
}

}  // namespace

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

PdfRef PdfObjects::reserve(std::size_t count) {
    objects_.resize(objects_.size() + count);
    return objects_.size() - count + 1;
}

void PdfObjects::set(PdfRef object, std::string body) {
    objects_[object - 1] = std::move(body);
}

// Written out here, on any thread. PoDoFo's own stream objects would be built one at a time, in twice the
// memory.
void PdfObjects::set_stream(PdfRef object, std::string_view entries, std::string_view data) {
    const std::string_view bytes = deflated(data);
    set(object, fmt::format("<<{}/Filter/FlateDecode/Length {}>>stream\n{}\nendstream", entries, bytes.size(),
                            bytes));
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

std::string PdfObjects::write(PdfRef catalog, const std::vector<PdfEntry>& info, PdfVersion version) && {
    const std::string content_digest = digest();
    PoDoFo::PdfError::EnableDebug(false);
    PoDoFo::PdfError::EnableLogging(false);
    try {
        PoDoFo::PdfVecObjects objects;
        objects.SetAutoDelete(true);
        std::size_t expected_size = 10'000;
        for (std::string& object : objects_) {
            expected_size += object.size() + 50;
            adopt(objects, object);
        }
        PoDoFo::PdfObject trailer;
        trailer.GetDictionary().AddKey("Root",
                                       PoDoFo::PdfReference(static_cast<PoDoFo::pdf_objnum>(catalog), 0));
        trailer.GetDictionary().AddKey("Info", add_dictionary(objects, info)->Reference());

        PoDoFo::PdfWriter writer(&objects, &trailer);
        writer.SetPdfVersion(version == PdfVersion::v1_3 ? PoDoFo::ePdfVersion_1_3 : PoDoFo::ePdfVersion_1_6);
        writer.SetWriteMode(PoDoFo::ePdfWriteMode_Compact);
        MemoryDevice device(expected_size);
        writer.Write(&device);
        return with_digest_in_id(std::move(device.bytes), content_digest);
    } catch (const PoDoFo::PdfError& error) {
        throw Problem({}, fmt::format("the PDF could not be put together ({})",
                                      PoDoFo::PdfError::ErrorName(error.GetError())));
    }
}

}  // namespace mazepress
