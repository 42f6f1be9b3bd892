#pragma once

#include <fmt/format.h>
#include <podofo/podofo-base.h>

#include "compiler/foundation/diagnostics/diagnostics.hpp"
#include "compiler/readers/pdf/wide_indexes.hpp"
#include "core/geometry/geometry.hpp"

namespace mazepress {

using PoDoFo::PdfObject;

/// Runs `work`, and turns PoDoFo's errors, which are no std::exception, into a Problem.
template <class Work>
auto with_podofo(std::string_view failure, Work work) {
    PoDoFo::PdfError::EnableDebug(false);
    PoDoFo::PdfError::EnableLogging(false);
    try {
        return work();
    } catch (const PoDoFo::PdfError&) {
        throw Problem({}, std::string(failure));
    }
}

/// What is said of the file, after its name.
inline constexpr std::string_view damaged_pdf = "is damaged";

/// As it is in the file.
std::string stored_stream(const PdfObject& object);
/// None if that is more than `most_bytes`.
std::optional<std::string> unpacked_stream(const PdfObject& object, std::size_t most_bytes);

/// Empty for anything but a name.
std::string name_in(const PdfObject* object);
std::optional<double> number_in(const PdfObject* object);

/// Another PDF, of which only the objects that are asked for are read.
class ParsedPdf {
public:
    explicit ParsedPdf(std::string_view file);

    /// Null for a reference to nothing.
    const PdfObject* resolved(const PdfObject* object) const;
    /// Null if it is missing.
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

    /// With y running up, so that `top` is the lower edge.
    Box box(const PdfObject* array) const;
    Box shown_box(const PdfObject* page) const;
    Transform turn_of(const PdfObject* page) const;

private:
    /// The parser unpacks its streams of objects and of their places with no limit, so each is tried here
    /// first.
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
