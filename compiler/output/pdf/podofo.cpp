#include "compiler/output/pdf/podofo.hpp"

#include <fmt/format.h>
#include <podofo/podofo-base.h>

#include <array>
#include <cstdarg>
#include <cstring>
#include <map>
#include <set>

#include "compiler/diagnostics/diagnostics.hpp"
#include "compiler/output/number_text.hpp"

namespace mazepress {
namespace {

using PoDoFo::PdfObject;

/// Runs `work`, and turns PoDoFo's errors, which are no std::exception, into a Problem.
template <class Work>
auto with_podofo(std::string_view failure, Work work) {
    PoDoFo::PdfError::EnableDebug(false);
    PoDoFo::PdfError::EnableLogging(false);
    try {
        return work();
    } catch (const PoDoFo::PdfError& error) {
        throw Problem({}, fmt::format("{} ({})", failure, PoDoFo::PdfError::ErrorName(error.GetError())));
    }
}

PoDoFo::EPdfVersion podofo_version(PdfVersion version) {
    if (version == PdfVersion::v1_3) return PoDoFo::ePdfVersion_1_3;
    return version == PdfVersion::v1_6 ? PoDoFo::ePdfVersion_1_6 : PoDoFo::ePdfVersion_1_7;
}

PoDoFo::PdfVariant verbatim(std::string_view syntax) {
    return PoDoFo::PdfData(syntax.data(), syntax.size());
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

class StringStream : public PoDoFo::PdfOutputStream {
public:
    PoDoFo::pdf_long Write(const char* data, PoDoFo::pdf_long size) override {
        bytes.append(data, static_cast<std::size_t>(size));
        return size;
    }
    void Close() override {}

    std::string bytes;
};

constexpr std::string_view damaged_pdf = "this PDF is damaged";
constexpr const char* encrypted_pdf = "this PDF is encrypted";

/// Another PDF, of which only the objects that are asked for are read.
class ForeignPdf {
public:
    explicit ForeignPdf(std::string_view file) : parser_(&objects_) {
        objects_.SetAutoDelete(true);
        try {
            parser_.ParseFile(file.data(), static_cast<long>(file.size()), true);
        } catch (const PoDoFo::PdfError&) {
            // Where OpenSSL lacks the cipher, PoDoFo fails as it would on a damaged file.
            if (file.find("/Encrypt") == std::string_view::npos) throw;
            throw Problem({}, encrypted_pdf);
        }
        if (parser_.GetEncrypted()) throw Problem({}, encrypted_pdf);
    }

    /// Null for a reference to nothing.
    const PdfObject* resolved(const PdfObject* object) const {
        return object && object->IsReference() ? objects_.GetObject(object->GetReference()) : object;
    }

    /// Null if it is missing.
    const PdfObject* entry(const PdfObject* dictionary, const char* key) const {
        return dictionary && dictionary->IsDictionary() ? resolved(dictionary->GetDictionary().GetKey(key))
                                                        : nullptr;
    }

    /// An array's items. Anything else is an array of one.
    std::vector<const PdfObject*> items(const PdfObject* array) const {
        if (!array) return {};
        if (!array->IsArray()) return {array};
        std::vector<const PdfObject*> found;
        for (const PdfObject& item : array->GetArray()) {
            if (const PdfObject* one = resolved(&item)) found.push_back(one);
        }
        return found;
    }

    const PdfObject* page(std::size_t index) const {
        std::vector<const PdfObject*> pending = items(entry(entry(parser_.GetTrailer(), "Root"), "Pages"));
        std::size_t pages = 0;
        for (std::set<const PdfObject*> seen; !pending.empty();) {
            const PdfObject* node = pending.back();
            pending.pop_back();
            if (!seen.insert(node).second) throw Problem({}, std::string(damaged_pdf));
            if (!entry(node, "Kids") && pages++ == index) return node;
            const std::vector<const PdfObject*> kids = items(entry(node, "Kids"));
            pending.insert(pending.end(), kids.rbegin(), kids.rend());
        }
        throw Problem({}, fmt::format("this PDF has no page {}: its last is {}", index + 1, pages));
    }

    /// The page's own entry, or else that of the nearest node above it.
    const PdfObject* inherited(const PdfObject* node, const char* key) const {
        for (std::set<const PdfObject*> seen; node && seen.insert(node).second;
             node = entry(node, "Parent")) {
            if (const PdfObject* found = entry(node, key)) return found;
        }
        return nullptr;
    }

    /// With y running up, so that `top` is the lower edge.
    Box box(const PdfObject* array) const {
        const std::vector<const PdfObject*> numbers = items(array);
        if (numbers.size() != 4) throw Problem({}, std::string(damaged_pdf));
        return Box::spanning({numbers[0]->GetReal(), numbers[1]->GetReal()},
                             {numbers[2]->GetReal(), numbers[3]->GetReal()});
    }

private:
    PoDoFo::PdfVecObjects objects_;
    PoDoFo::PdfParser parser_;
};

/// Gives foreign objects numbers of ours, and copies all that they refer to.
class ObjectCopier {
public:
    ObjectCopier(const ForeignPdf& source, PdfObjects& objects) : source_(source), objects_(objects) {}

    /// Returns the value in PDF syntax.
    std::string copy(const PdfObject& value) {
        std::string syntax = renumbered(value);
        while (!pending_.empty()) {
            const PdfObject& next = *pending_.back();
            pending_.pop_back();
            objects_.set(numbers_.at(&next), next.HasStream() ? with_stream(next) : renumbered(next));
        }
        return syntax;
    }

private:
    std::string with_stream(const PdfObject& object) {
        StringStream data;
        object.GetStream()->GetCopy(&data);
        PdfObject dictionary(object.GetDictionary());
        dictionary.GetDictionary().AddKey("Length",
                                          PdfObject(static_cast<PoDoFo::pdf_int64>(data.bytes.size())));
        return fmt::format("{}stream\n{}\nendstream", renumbered(dictionary), data.bytes);
    }

    /// The parser limits how deeply values nest.
    std::string renumbered(const PdfObject& value) {
        std::string syntax;
        if (value.IsReference()) return reference_to(source_.resolved(&value));
        if (value.IsArray()) {
            for (const PdfObject& item : value.GetArray()) syntax.append(renumbered(item)) += ' ';
            return "[" + syntax + "]";
        }
        if (value.IsDictionary()) {
            for (const auto& [key, item] : value.GetDictionary().GetKeys()) {
                if (key == "AF" || key == "Metadata" || key == "PieceInfo")
                    continue;  // Files and data, not drawing.
                syntax += fmt::format("/{} {}", key.GetEscapedName(), renumbered(*item));
            }
            return "<<" + syntax + ">>";
        }
        // PoDoFo would round a Type 3 font's matrix to six places.
        if (value.IsReal()) return fmt::format("{:.10f}", value.GetReal());
        value.ToString(syntax, PoDoFo::ePdfWriteMode_Clean);
        return syntax;
    }

    std::string reference_to(const PdfObject* target) {
        // A way back to a page would bring the whole file along.
        const PdfObject* type = source_.entry(target, "Type");
        if (!target ||
            (type && type->IsName() &&
             (type->GetName() == "Page" || type->GetName() == "Pages" || type->GetName() == "Catalog"))) {
            return "null";
        }
        if (!numbers_.contains(target)) {
            numbers_[target] = objects_.reserve();
            pending_.push_back(target);
        }
        return pdf_ref(numbers_[target]);
    }

    const ForeignPdf& source_;
    PdfObjects& objects_;
    std::map<const PdfObject*, PdfRef> numbers_;
    std::vector<const PdfObject*> pending_;
};

Box shown_box(const ForeignPdf& source, const PdfObject* page) {
    const Box media = source.box(source.inherited(page, "MediaBox"));
    const PdfObject* cropped = source.inherited(page, "CropBox");
    const Box crop = cropped ? source.box(cropped) : media;
    return {std::max(media.left, crop.left), std::max(media.top, crop.top), std::min(media.right, crop.right),
            std::min(media.bottom, crop.bottom)};
}

Transform turn_of(const ForeignPdf& source, const PdfObject* page) {
    const PdfObject* degrees = source.inherited(page, "Rotate");
    const Transform quarter_clockwise{{0, -1}, {1, 0}};
    Transform turn;
    for (auto quarters = degrees ? degrees->GetNumber() / 90 & 3 : 0; quarters > 0; --quarters)
        turn = quarter_clockwise * turn;
    return turn;
}

}  // namespace

std::string bind_pdf(PdfObjects objects, PdfRef catalog, std::vector<PdfEntry> info, PdfVersion version) {
    // PoDoFo makes the /ID from the Info dictionary alone.
    info.push_back({"ContentDigest", pdf_text(objects.digest())});
    return with_podofo("the PDF could not be put together", [&] {
        PoDoFo::PdfVecObjects file;
        file.SetAutoDelete(true);
        std::size_t expected_size = 10'000;
        for (std::string& object : std::move(objects).release()) {
            const std::string syntax = std::move(object);  // Freed once PoDoFo has its copy.
            expected_size += syntax.size() + 50;
            file.CreateObject(verbatim(syntax));
        }
        PdfObject* details = file.CreateObject();
        for (const PdfEntry& entry : info)
            details->GetDictionary().AddKey(entry.key, verbatim(" " + entry.value));
        PdfObject trailer;
        trailer.GetDictionary().AddKey("Root",
                                       PoDoFo::PdfReference(static_cast<PoDoFo::pdf_objnum>(catalog), 0));
        trailer.GetDictionary().AddKey("Info", details->Reference());

        PoDoFo::PdfWriter writer(&file, &trailer);
        writer.SetPdfVersion(podofo_version(version));
        writer.SetWriteMode(PoDoFo::ePdfWriteMode_Compact);
        MemoryDevice device(expected_size);
        writer.Write(&device);
        return std::move(device.bytes);
    });
}

CopiedPage copy_pdf_page(std::string_view file, std::size_t page, PdfObjects& objects) {
    return with_podofo(damaged_pdf, [&] {
        const ForeignPdf source(file);
        const PdfObject* original = source.page(page);
        StringStream operators;
        for (const PdfObject* part : source.items(source.entry(original, "Contents"))) {
            if (part->HasStream()) part->GetStream()->GetFilteredCopy(&operators);
            operators.bytes += '\n';
        }

        const Box box = shown_box(source, original);
        const Transform turn = turn_of(source, original);
        const Box turned = turn(box);
        ObjectCopier copier(source, objects);
        const PdfObject* resources = source.inherited(original, "Resources");
        std::string entries = fmt::format(
            "/Subtype/Form/BBox[{}]/Matrix[{}]/Resources {}",
            numbers_text(box.left, box.top, box.right, box.bottom),
            numbers_text(turn.across.x, turn.across.y, turn.down.x, turn.down.y, -turned.left, -turned.top),
            resources ? copier.copy(*resources) : "<<>>");
        if (const PdfObject* group = source.entry(original, "Group"))
            entries += "/Group " + copier.copy(*group);
        return CopiedPage{objects.add_stream(entries, operators.bytes), turned.size()};
    });
}

}  // namespace mazepress
