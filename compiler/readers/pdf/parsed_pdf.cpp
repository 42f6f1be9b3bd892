#include "compiler/readers/pdf/parsed_pdf.hpp"

#include <functional>
#include <limits>

#include "compiler/foundation/diagnostics/limits.hpp"
#include "compiler/foundation/words/words.hpp"

namespace mazepress {
namespace {

class StringStream : public PoDoFo::PdfOutputStream {
public:
    explicit StringStream(std::size_t most_bytes) : most_bytes_(most_bytes) {}

    PoDoFo::pdf_long Write(const char* data, PoDoFo::pdf_long size) override {
        // PoDoFo's filters tidy up only after an error of its own.
        is_full |= bytes.size() + static_cast<std::size_t>(size) > most_bytes_;
        if (is_full) PODOFO_RAISE_ERROR(PoDoFo::ePdfError_ValueOutOfRange);
        bytes.append(data, static_cast<std::size_t>(size));
        return size;
    }
    void Close() override {}

    std::string bytes;
    bool is_full = false;

private:
    std::size_t most_bytes_;
};

/// Calls back once its bytes have been read from the file. Any that the call returns take their place.
class WatchedStream : public PoDoFo::PdfMemStream {
public:
    using Watcher = std::function<std::optional<std::string>(const PdfStream&)>;

    WatchedStream(PdfObject* parent, Watcher on_read) : PdfMemStream(parent), on_read_(std::move(on_read)) {}

protected:
    void EndAppendImpl() override {
        PdfMemStream::EndAppendImpl();
        unpacked_ = on_read_(*this);
        if (unpacked_) m_pParent->GetDictionary().RemoveKey("Filter");
    }
    const char* GetInternalBuffer() const override {
        return unpacked_ ? unpacked_->data() : PdfMemStream::GetInternalBuffer();
    }
    PoDoFo::pdf_long GetInternalBufferSize() const override {
        return unpacked_ ? std::ssize(*unpacked_) : PdfMemStream::GetInternalBufferSize();
    }

private:
    Watcher on_read_;
    std::optional<std::string> unpacked_;
};

std::optional<std::string> unpacked(const PoDoFo::PdfStream& stream, std::size_t most_bytes) {
    StringStream data(most_bytes);
    try {
        stream.GetFilteredCopy(&data);
    } catch (const PoDoFo::PdfError&) {
        if (data.is_full) return std::nullopt;
        throw;
    }
    return std::move(data.bytes);
}

}  // namespace

std::string stored_stream(const PdfObject& object) {
    StringStream data(std::numeric_limits<std::size_t>::max());
    object.GetStream()->GetCopy(&data);
    return std::move(data.bytes);
}

std::optional<std::string> unpacked_stream(const PdfObject& object, std::size_t most_bytes) {
    return unpacked(*object.GetStream(), most_bytes);
}

std::string name_in(const PdfObject* object) {
    return object && object->IsName() ? object->GetName().GetName() : "";
}

std::optional<double> number_in(const PdfObject* object) {
    return object && (object->IsReal() || object->IsNumber()) ? std::optional(object->GetReal())
                                                              : std::nullopt;
}

PoDoFo::PdfStream* ParsedPdf::IndexGuard::CreateStream(PdfObject* parent) {
    const PoDoFo::PdfDictionary& entries = parent->GetDictionary();
    const bool is_index = entries.HasKey("First") || entries.HasKey("W");
    return new WatchedStream(
        parent, [this, is_index, parent](const PoDoFo::PdfStream& stream) -> std::optional<std::string> {
            if (!is_index) return std::nullopt;
            const std::optional<std::string> bytes =
                unpacked(stream, (limits::pdf_index_megabytes << 20) - index_bytes);
            is_past_limit = !bytes;
            if (is_past_limit) PODOFO_RAISE_ERROR(PoDoFo::ePdfError_ValueOutOfRange);
            index_bytes += bytes->size();
            const auto* parsed = dynamic_cast<const PoDoFo::PdfParserObject*>(parent);
            return parsed ? wide.narrowed(static_cast<std::size_t>(parsed->GetOffset()), *bytes)
                          : std::nullopt;
        });
}

ParsedPdf::ParsedPdf(std::string_view file) : guard_(file), parser_(&objects_) {
    objects_.SetAutoDelete(true);
    objects_.SetStreamFactory(&guard_);
    PoDoFo::PdfParser::SetMaxObjectCount(limits::pdf_objects);
    try {
        parser_.ParseFile(guard_.wide.file_to_parse().data(), static_cast<long>(file.size()),
                          /*bLoadOnDemand=*/true);
    } catch (const PoDoFo::PdfError& error) {
        if (guard_.is_past_limit) throw Problem({}, "pdf-index-too-large"_msg(limits::pdf_index_megabytes));
        if (std::ranges::any_of(error.GetCallstack(), [](const PoDoFo::PdfErrorInfo& one) {
                return has_part(one.GetInformation(), "m_nMaxObjects");
            }))
            throw Problem({}, "pdf-has-too-many-objects"_msg(limits::pdf_objects));
        // Where OpenSSL lacks the cipher, PoDoFo fails as it would on a damaged file.
        if (file.find("/Encrypt") == std::string_view::npos) throw;
        throw Problem({}, "pdf-encrypted"_msg);
    }
    if (parser_.GetEncrypted()) throw Problem({}, "pdf-encrypted"_msg);
}

const PdfObject* ParsedPdf::resolved(const PdfObject* object) const {
    return object && object->IsReference() ? objects_.GetObject(object->GetReference()) : object;
}

const PdfObject* ParsedPdf::entry(const PdfObject* dictionary, const std::string& key) const {
    const PdfObject* found = dictionary && dictionary->IsDictionary()
                                 ? resolved(dictionary->GetDictionary().GetKey(key))
                                 : nullptr;
    return found && found->IsNull() ? nullptr : found;
}

std::vector<const PdfObject*> ParsedPdf::items(const PdfObject* array) const {
    if (!array) return {};
    if (!array->IsArray()) return {array};
    std::vector<const PdfObject*> found;
    for (const PdfObject& item : array->GetArray()) {
        if (const PdfObject* one = resolved(&item)) found.push_back(one);
    }
    return found;
}

std::vector<const PdfObject*> ParsedPdf::values(const PdfObject* dictionary) const {
    std::vector<const PdfObject*> found;
    if (!dictionary || !dictionary->IsDictionary()) return found;
    for (const auto& [key, value] : dictionary->GetDictionary().GetKeys()) {
        if (const PdfObject* one = resolved(value)) found.push_back(one);
    }
    return found;
}

std::vector<const PdfObject*> ParsedPdf::pages() const {
    std::vector<const PdfObject*> pending = items(entry(catalog(), "Pages"));
    std::vector<const PdfObject*> found;
    for (std::set<const PdfObject*> seen; !pending.empty();) {
        const PdfObject* node = pending.back();
        pending.pop_back();
        const PdfObject* listed = entry(node, "Kids");
        if (listed && !seen.insert(node).second) throw Problem({}, "pdf-damaged"_msg);
        if (!listed) found.push_back(node);
        if (found.size() > limits::pdf_pages)
            throw Problem({}, "pdf-has-too-many-pages"_msg(limits::pdf_pages));
        const std::vector<const PdfObject*> kids = items(listed);
        if (listed && listed->IsArray() && kids.size() != listed->GetArray().size())
            throw Problem({}, "pdf-damaged"_msg);
        pending.insert(pending.end(), kids.rbegin(), kids.rend());
    }
    if (found.empty()) throw Problem({}, "pdf-has-no-pages"_msg);
    return found;
}

const PdfObject* ParsedPdf::inherited(const PdfObject* node, const char* key) const {
    for (std::set<const PdfObject*> seen; node && seen.insert(node).second; node = entry(node, "Parent")) {
        if (const PdfObject* found = entry(node, key)) return found;
    }
    return nullptr;
}

std::string ParsedPdf::operators_of(const PdfObject* drawing) {
    std::string operators;
    for (const PdfObject* part : items(drawing->HasStream() ? drawing : entry(drawing, "Contents"))) {
        if (!part->HasStream()) continue;
        const std::optional<std::string> bytes =
            unpacked_stream(*part, (limits::pdf_drawing_megabytes << 20) - unpacked_);
        if (!bytes) throw Problem({}, "pdf-drawing-too-large"_msg(limits::pdf_drawing_megabytes));
        unpacked_ += bytes->size();
        operators.append(*bytes) += '\n';
    }
    return operators;
}

Box ParsedPdf::box(const PdfObject* array) const {
    const std::vector<const PdfObject*> numbers = items(array);
    if (numbers.size() != 4) throw Problem({}, "pdf-damaged"_msg);
    return Box::spanning({numbers[0]->GetReal(), numbers[1]->GetReal()},
                         {numbers[2]->GetReal(), numbers[3]->GetReal()});
}

Box ParsedPdf::shown_box(const PdfObject* page) const {
    const Box media = box(inherited(page, "MediaBox"));
    const PdfObject* cropped = inherited(page, "CropBox");
    const Box crop = cropped ? box(cropped) : media;
    return {std::max(media.left, crop.left), std::max(media.top, crop.top), std::min(media.right, crop.right),
            std::min(media.bottom, crop.bottom)};
}

Transform ParsedPdf::turn_of(const PdfObject* page) const {
    const PdfObject* degrees = inherited(page, "Rotate");
    const Transform quarter_clockwise{{0, -1}, {1, 0}};
    Transform turn;
    for (auto quarters = degrees ? degrees->GetNumber() / 90 & 3 : 0; quarters > 0; --quarters)
        turn = quarter_clockwise * turn;
    return turn;
}

}  // namespace mazepress
