#include <fmt/format.h>

#include "compiler/pipeline/6_write/pdf/content.hpp"

namespace mazepress {

PdfRef add_pdf_image(PdfObjects& objects, const Bitmap& image, const std::optional<Separator>& separator) {
    if (separator && image.channels == Channels::rgb)
        return add_pdf_image(objects, (*separator)(image), std::nullopt);
    const bool is_sideways = image.orientation.is_sideways;
    const auto entries_for = [&](Channels channels) {
        return fmt::format("/Subtype/Image/Width {}/Height {}/BitsPerComponent 8/ColorSpace/Device{}",
                           is_sideways ? image.height : image.width, is_sideways ? image.width : image.height,
                           std::array{"Gray", "RGB", "CMYK"}.at(static_cast<std::size_t>(channels)));
    };
    std::string entries = entries_for(image.channels);
    if (!image.opacity.empty())
        entries +=
            "/SMask " +
            pdf_ref(objects.add(pdf_stream(entries_for(Channels::grey), "FlateDecode", image.opacity)));
    const bool is_jpeg = image.coding == Coding::jpeg;
    if (is_jpeg && image.channels == Channels::inks) entries += "/Decode[1 0 1 0 1 0 1 0]";
    return objects.add(pdf_stream(entries, is_jpeg ? "DCTDecode" : "FlateDecode", image.samples));
}

}  // namespace mazepress
