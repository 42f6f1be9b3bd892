#include "compiler/graphics/text/font_library.hpp"

#include <algorithm>

#include "compiler/foundation/diagnostics/diagnostics.hpp"
#include "compiler/foundation/diagnostics/limits.hpp"
#include "compiler/foundation/words/words.hpp"

namespace mazepress {
namespace {

auto style_rank(const InstalledFace& face, Weight weight) {
    return std::tuple(face.oddness,
                      std::abs(face.weight - (weight == Weight::bold ? bold_face : regular_face)),
                      std::string_view(face.file), face.index);
}

/// The fonts that mazepress depends on come first, so that installing others changes no pack that printed.
int fallback_rank(const InstalledFace& face) {
    const std::string_view family = face.families.front();
    if (family == "Andika") return 0;
    if (family == "DejaVu Sans") return 1;
    return family.starts_with("Noto Sans") ? 2 : 3;
}

}  // namespace

const std::vector<InstalledFace>& FontLibrary::installed() {
    if (!installed_) installed_ = catalogue_.list();
    return *installed_;
}

/// The file's bytes, copied into memory so that they stay whole if the file is overwritten.
std::string_view FontLibrary::bytes_of(const std::string& path) {
    if (const auto known = bytes_.find(path); known != bytes_.end()) return known->second;
    std::string bytes;
    try {
        bytes = files_.read(path, limits::font_file_megabytes << 20);
    } catch (const std::system_error& failure) {
        throw Problem({}, "cannot-read-font"_msg(path, failure.code().message(),
                                                 failure.code() == std::errc::no_such_file_or_directory));
    }
    if (bytes.size() > limits::font_file_megabytes << 20)
        throw Problem({}, "file-too-large"_msg(path, limits::font_file_megabytes));
    return bytes_[path] = std::move(bytes);
}

const Font& FontLibrary::open(const std::string& path, unsigned index, Weight weight) {
    const auto found = fonts_.find({path, index, Weight::regular});
    if (found != fonts_.end() && !found->second.has_table("fvar")) return found->second;
    Font font(path, bytes_of(path), index, weight);
    const Weight variant = font.has_table("fvar") ? weight : Weight::regular;
    return fonts_.try_emplace({path, index, variant}, std::move(font)).first->second;
}

const Font& FontLibrary::from_file(const std::string& path, Weight weight) {
    const std::scoped_lock lock(lock_);
    return open(path, 0, weight);
}

const Font& FontLibrary::from_family(const std::string& family, Weight weight) {
    const std::scoped_lock lock(lock_);
    const std::string wanted = canonical(family);
    const InstalledFace* best = nullptr;
    Names families;
    for (const InstalledFace& face : installed()) {
        families.push_back(face.families.front());
        if (std::ranges::find(face.families, wanted, canonical) == face.families.end()) continue;
        if (!best || style_rank(face, weight) < style_rank(*best, weight)) best = &face;
    }
    if (best) return open(best->file, best->index, weight);
    if (wanted == "andika") throw Problem({}, "andika-not-installed"_msg(family));
    throw Problem({}, "font-not-installed"_msg(family, near_miss(family, families)));
}

const Font* FontLibrary::covering(std::u32string_view characters, Weight weight) {
    const std::scoped_lock lock(lock_);
    std::vector<const InstalledFace*> candidates;
    for (const InstalledFace& face : installed()) {
        if (std::ranges::all_of(characters, std::cref(face.covers))) {
            candidates.push_back(&face);
        }
    }
    std::ranges::sort(candidates, {}, [&](const InstalledFace* face) {
        return std::tuple(fallback_rank(*face), std::string_view(face->families.front()),
                          style_rank(*face, weight));
    });
    for (const InstalledFace* face : candidates) {
        try {
            return &open(face->file, face->index, weight);
        } catch (const Problem&) {
            continue;  // Nobody asked for this font, so the next will do.
        }
    }
    return nullptr;
}

std::vector<std::string> FontLibrary::opened_files() const {
    const std::scoped_lock lock(lock_);
    std::vector<std::string> files;
    for (const auto& entry : fonts_) files.push_back(entry.second.path());
    return files;
}

}  // namespace mazepress
