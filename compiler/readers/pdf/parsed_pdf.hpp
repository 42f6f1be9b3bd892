#pragma once

#include <podofo/podofo-base.h>

#include "compiler/foundation/diagnostics/diagnostics.hpp"
#include "compiler/readers/pdf/wide_indexes.hpp"
#include "core/geometry/geometry.hpp"

namespace mazepress {

using PoDoFo::PdfObject;

/// Runs `work`, and turns PoDoFo's errors, which are no std::exception, into a Problem.
template <class Work>
auto with_podofo(const Message& failure, Work work) {
    PoDoFo::PdfError::EnableDebug(false);
    PoDoFo::PdfError::EnableLogging(false);
    try {
        return work();
    } catch (const PoDoFo::PdfError&) {
        throw Problem({}, failure);
    }
}

/// A stream's bytes as they are in the file.
std::string stored_stream(const PdfObject& object);
/// A stream's bytes with its filters undone. None if they come to more than `most_bytes`.
std::optional<std::string> unpacked_stream(const PdfObject& object, std::size_t most_bytes);

/// The object's value. Each gives nothing if the object is null or of another type.
std::string name_in(const PdfObject* object);
std::optional<double> number_in(const PdfObject* object);

/// A user's PDF, whose objects are read only when they are asked for. `file` must outlive it. Use it inside
/// with_podofo(), as damage may throw PoDoFo's own errors as well as a Problem.
class ParsedPdf {
public:
    explicit ParsedPdf(std::string_view file);

    /// Follows a reference, and gives any other object back. Null for a reference to nothing.
    const PdfObject* resolved(const PdfObject* object) const;
    /// The resolved value of a key. Null if it is missing, or if `dictionary` is null or no dictionary.
    const PdfObject* entry(const PdfObject* dictionary, const std::string& key) const;
    /// An array's items. Anything else is an array of one.
    std::vector<const PdfObject*> items(const PdfObject* array) const;
    /// The values of a dictionary.
    std::vector<const PdfObject*> values(const PdfObject* dictionary) const;

    const PdfObject* catalog() const { return entry(parser_.GetTrailer(), "Root"); }
    std::vector<const PdfObject*> pages() const;
    /// The page's own entry, or else that of the nearest node above it.
    const PdfObject* inherited(const PdfObject* node, const char* key) const;

    /// The operators of a page, a form or a pattern. All that it gives counts against one limit.
    std::string operators_of(const PdfObject* drawing);

    /// Reads a rectangle. In a PDF y runs up, so `top` is the lower edge.
    Box box(const PdfObject* array) const;
    /// The part of a page that a viewer shows, and how the viewer turns it.
    Box shown_box(const PdfObject* page) const;
    Transform turn_of(const PdfObject* page) const;

private:
    /// PoDoFo unpacks object streams and cross-reference streams with no limit, so each is tried here first.
    struct IndexGuard : PoDoFo::PdfVecObjects::StreamFactory {
        explicit IndexGuard(std::string_view file) : wide(file) {}
        PoDoFo::PdfStream* CreateStream(PdfObject* parent) override;

        WideIndexes wide;
        std::size_t index_bytes = 0;
        bool is_past_limit = false;
    };

    IndexGuard guard_;
    PoDoFo::PdfVecObjects objects_;
    PoDoFo::PdfParser parser_;
    std::size_t unpacked_ = 0;
};

}  // namespace mazepress
