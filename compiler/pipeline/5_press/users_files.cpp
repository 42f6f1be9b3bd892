#include "compiler/pipeline/5_press/preflight.hpp"

namespace mazepress {
namespace {

Preflight::Finding check_file_size(const Pack& pack, std::size_t bytes, Diagnostics& diagnostics) {
    const Printer& printer = pack.printer->value();
    // A printer's megabyte may be a million bytes or a little more, so the smaller is taken.
    const double megabytes = std::ceil(static_cast<double>(bytes) / 1e5) / 10;
    const Message found = "measure"_msg(megabytes, " MB");
    if (!printer.most_megabytes) return {"file-size"_msg, found};
    const Message rule = "at-most"_msg(*printer.most_megabytes, " MB");
    const bool is_met = megabytes <= *printer.most_megabytes;
    if (!is_met)
        diagnostics.error(pack.printer.at, "book-breaks-rule"_msg("file-size"_msg, printer.name, rule, found,
                                                                  "make-pictures-smaller"_msg));
    return {"file-size"_msg, found, rule, is_met};
}

Preflight::Finding check_ink_total(const Pack& pack, const std::string& name, const Bitmap& picture,
                                   Diagnostics& diagnostics) {
    // A JPEG stores an ink a level or two off, which must not fail a black that was mixed to the limit.
    constexpr double jpeg_error = 2;
    const Printer& printer = pack.printer->value();
    const double most = printer.most_ink.as_percent();
    const double found = std::round(100 * heaviest_ink(picture));
    const bool is_met = found <= most + jpeg_error;
    if (!is_met) diagnostics.warning(pack.printer.at, "too-much-ink"_msg(name, found, printer.name, most));
    return {"as-typed"_msg(name), "cmyk-up-to"_msg(found), "at-most-ink"_msg(most), is_met};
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
