#pragma once

#include <span>

#include "compiler/readers/pdf/parsed_pdf.hpp"

namespace mazepress {

/// Tells colour from grey in another PDF. Black that is written as RGB is no colour, and what it cannot read
/// is taken to be one.
class ColourFinder {
public:
    explicit ColourFinder(const ParsedPdf& source) : source_(source) {}

    /// By their number, they are grey, RGB or CMYK.
    static bool in_components(std::span<const double> components);
    /// For a space whose one component is a spot colour's tint or a place in a palette.
    bool in_space(const PdfObject* space) const;
    bool in_image(const PdfObject& image) const;
    bool in_shading(const PdfObject* shading) const;

    /// "DeviceRGB", "ICCBased" and so on.
    std::string family_of(const PdfObject* space) const;

private:
    std::size_t components_of(const PdfObject* space) const;
    bool in_function(const PdfObject* function, int depth) const;

    const ParsedPdf& source_;
};

}  // namespace mazepress
