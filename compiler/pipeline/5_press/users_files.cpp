#include <fmt/format.h>

#include "compiler/foundation/words/words.hpp"
#include "compiler/pipeline/5_press/preflight.hpp"

namespace mazepress {
namespace {

Preflight::Finding check_file_size(const Pack& pack, std::size_t bytes, Diagnostics& diagnostics) {
    const Printer& printer = pack.printer->value();
    // A printer's megabyte may be a million bytes or a little more, so the smaller is taken.
    const double megabytes = std::ceil(static_cast<double>(bytes) / 1e5) / 10;
    const std::string found = decimal(megabytes) + " MB";
    if (!printer.most_megabytes) return {"file size", found, ""};
    const std::string rule = fmt::format("at most {} MB", *printer.most_megabytes);
    const bool is_met = megabytes <= *printer.most_megabytes;
    if (!is_met) {
        diagnostics.error(
            pack.printer.at,
            fmt::format("file size: {} needs {}, and this book has {}", printer.name, rule, found),
            "save photographs as JPEG and not PNG, or scale your pictures down to 300 dpi");
    }
    return {"file size", found, rule, is_met};
}

Preflight::Finding check_ink_total(const Pack& pack, const std::string& name, const Bitmap& picture,
                                   Diagnostics& diagnostics) {
    // A JPEG stores an ink a level or two off, which must not fail a black that was mixed to the limit.
    constexpr double jpeg_error = 2;
    const Printer& printer = pack.printer->value();
    const double most = printer.most_ink.as_percent();
    const double found = std::round(100 * heaviest_ink(picture));
    const bool is_met = found <= most + jpeg_error;
    if (!is_met) {
        diagnostics.warning(
            pack.printer.at,
            fmt::format("{} has up to {}% of ink, and {} takes at most {}%", quote(name), found, printer.name,
                        most),
            "convert it again with that limit of ink, or save it as RGB for mazepress to convert");
    }
    return {name, fmt::format("CMYK, up to {}% of ink", found), fmt::format("at most {}% of ink", most),
            is_met};
}

bool prints_in_colour(const Pack& pack, const std::string& file) {
    return !pack.prints_black_only() ||
           (pack.cover && (pack.cover->picture->file == file || pack.cover->backdrop->file == file));
}

}  // namespace

bool holds_users_files(const Pack& pack, const Document& book) {
    return !pack.picture_files.empty() ||
           std::ranges::any_of(book.pages, [](const Page& page) { return !page.inlays.empty(); });
}

void inspect_users_files(const Pack& pack, std::size_t pdf_bytes, Preflight& preflight,
                         Diagnostics& diagnostics) {
    preflight.findings.push_back(check_file_size(pack, pdf_bytes, diagnostics));
    if (!pack.printer->value().most_ink) return;
    for (const auto& [name, picture] : pack.picture_files) {
        if (picture.image && picture.image->channels == Channels::inks && prints_in_colour(pack, name))
            preflight.findings.push_back(check_ink_total(pack, name, *picture.image, diagnostics));
    }
}

}  // namespace mazepress
