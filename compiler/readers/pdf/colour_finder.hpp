#pragma once

#include <span>

#include "compiler/readers/pdf/parsed_pdf.hpp"

namespace mazepress {

/// Tells colour from grey in a user's PDF. Each in_...() is true if there is colour. Black that is written as
/// RGB is not colour, and whatever cannot be read is.
class ColourFinder {
public:
    explicit ColourFinder(const ParsedPdf& source) : source_(source) {}

    /// The components run from 0 to 1. One is grey, three are RGB and four are CMYK.
    static bool in_components(std::span<const double> components);
    /// Looks at the inks of a spot colour's space, or at a palette. False for any other space.
    bool in_space(const PdfObject* space) const;
    bool in_image(const PdfObject& image) const;
    bool in_shading(const PdfObject* shading) const;

    /// The name of a colour space's family, such as "DeviceRGB" or "ICCBased".
    std::string family_of(const PdfObject* space) const;

private:
    std::size_t components_of(const PdfObject* space) const;
    bool in_function(const PdfObject* function, int depth) const;

    const ParsedPdf& source_;
};

}  // namespace mazepress
