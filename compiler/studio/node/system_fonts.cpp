#include <emscripten/val.h>
#include <hb-ot.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <map>
#include <memory>
#include <optional>
#include <set>

#include "compiler/cli/posix/host.hpp"
#include "compiler/foundation/platform/handle.hpp"

namespace mazepress {
namespace {

// A damaged file can claim any number of faces, and tables of any size.
constexpr std::uint32_t most_faces = 256;
constexpr std::uint32_t largest_table = 16 << 20;

/// Reads four bytes as a number, the most significant first.
std::uint32_t next_number(std::istream& file) {
    std::array<char, 4> bytes{};
    file.read(bytes.data(), bytes.size());
    return HB_TAG(bytes[0], bytes[1], bytes[2], bytes[3]);
}

/// A face that reads each table from the disk when it is asked for, as a computer can have gigabytes of
/// fonts.
class LazyFace {
public:
    /// Reads the directory of tables at `start` in `file`, which is open on `path`.
    LazyFace(std::string path, std::istream& file, std::uint32_t start) : path_(std::move(path)) {
        const std::uint32_t count = next_number(file.seekg(start).ignore(4)) >> 16;
        file.ignore(4);
        for (std::uint32_t record = 0; file && record < count; ++record) {
            Extent& extent = tables_[next_number(file)];
            extent.start = next_number(file.ignore(4));
            extent.size = next_number(file);
        }
    }
    LazyFace(const LazyFace&) = delete;
    LazyFace& operator=(const LazyFace&) = delete;

    hb_face_t* harfbuzz() const { return face_.get(); }
    bool has_table(const char* tag) const { return tables_.contains(hb_tag_from_string(tag, 4)); }

    /// The table's bytes. Empty if the face has no such table.
    std::string table(hb_tag_t tag) const {
        const auto found = tables_.find(tag);
        if (found == tables_.end() || found->second.size > largest_table) return "";
        std::string bytes(found->second.size, 0);
        std::ifstream(path_, std::ios::binary)
            .seekg(found->second.start)
            .read(bytes.data(), std::ssize(bytes));
        return bytes;
    }

    bool covers(char32_t character) {
        if (!characters_) {
            characters_.reset(hb_set_create());
            hb_face_collect_unicodes(face_.get(), characters_.get());
        }
        return hb_set_has(characters_.get(), character) != 0;
    }

private:
    struct Extent {
        std::uint32_t start;
        std::uint32_t size;
    };

    static hb_blob_t* reference_table(hb_face_t* /*face*/, hb_tag_t tag, void* lazy) {
        const std::string bytes = static_cast<const LazyFace*>(lazy)->table(tag);
        return hb_blob_create(bytes.data(), static_cast<unsigned>(bytes.size()), HB_MEMORY_MODE_DUPLICATE,
                              nullptr, nullptr);
    }

    std::string path_;
    std::map<hb_tag_t, Extent> tables_;
    Handle<hb_face_t, hb_face_destroy> face_{hb_face_create_for_tables(reference_table, this, nullptr)};
    Handle<hb_set_t, hb_set_destroy> characters_;
};

/// The faces of a font or a collection. Empty if the file cannot be read.
std::vector<std::shared_ptr<LazyFace>> faces_in(const std::string& path) {
    std::ifstream file(path, std::ios::binary);
    std::vector<std::uint32_t> starts{0};
    if (next_number(file) == HB_TAG('t', 't', 'c', 'f')) {
        starts.resize(std::min(next_number(file.ignore(4)), most_faces));
        for (std::uint32_t& start : starts) start = next_number(file);
    }
    std::vector<std::shared_ptr<LazyFace>> faces;
    for (const std::uint32_t start : starts) {
        auto face = std::make_shared<LazyFace>(path, file, start);
        if (file) faces.push_back(std::move(face));
    }
    return faces;
}

/// The typographic family comes first, as it does in fontconfig.
std::vector<std::string> families_of(hb_face_t* face) {
    std::vector<std::string> families;
    for (const hb_ot_name_id_t id : {HB_OT_NAME_ID_TYPOGRAPHIC_FAMILY, HB_OT_NAME_ID_FONT_FAMILY}) {
        constexpr std::size_t longest_name = 128;
        std::string name(longest_name, 0);
        auto size = static_cast<unsigned>(name.size());
        hb_ot_name_get_utf8(face, id, HB_LANGUAGE_INVALID, &size, name.data());
        if (size > 0) families.push_back(name.substr(0, size));
    }
    return families;
}

/// Describes the face as fontconfig would. Empty if it is in colour, or has no outlines or no name.
std::optional<InstalledFace> printable_face(const std::shared_ptr<LazyFace>& lazy) {
    const auto has = [&](const char* tag) { return lazy->has_table(tag); };
    if (!(has("glyf") || has("CFF ")) || has("COLR") || has("CBDT") || has("sbix")) return std::nullopt;
    InstalledFace face;
    face.families = families_of(lazy->harfbuzz());
    if (face.families.empty()) return std::nullopt;
    face.covers = [lazy](char32_t character) { return lazy->covers(character); };

    // Where the OS/2 table has these fields, and the bits of its style that mean italic or oblique.
    constexpr std::size_t weight_at = 4, width_at = 6, style_at = 62;
    constexpr int slanting_styles = 0x201;
    const std::string metrics = lazy->table(HB_TAG('O', 'S', '/', '2'));
    if (metrics.size() < style_at + 2) return face;
    const auto field = [&](std::size_t at) {
        return static_cast<unsigned char>(metrics[at]) << 8 | static_cast<unsigned char>(metrics[at + 1]);
    };
    // OpenType's classes of weight and of width, on fontconfig's scales.
    constexpr std::array weights{0, 40, 50, regular_face, 100, 180, bold_face, 205, 210};
    constexpr std::array widths{50, 63, 75, 87, 100, 113, 125, 150, 200};
    const auto in_class = [](const auto& scale, int number) {
        return scale[static_cast<std::size_t>(std::clamp(number, 1, 9) - 1)];
    };
    const bool slants = (field(style_at) & slanting_styles) != 0;
    face.weight = in_class(weights, (field(weight_at) + 50) / 100);
    face.oddness = (slants ? 100 : 0) + std::abs(in_class(widths, field(width_at)) - 100);
    return face;
}

/// `lister` names the function of mazepress.ts that gives the files.
std::vector<InstalledFace> faces_from(const char* lister) {
    std::vector<InstalledFace> faces;
    for (const std::string& file :
         emscripten::vecFromJSArray<std::string>(emscripten::val::module_property(lister)())) {
        unsigned index = 0;
        for (const std::shared_ptr<LazyFace>& lazy : faces_in(file)) {
            if (std::optional<InstalledFace> face = printable_face(lazy)) {
                face->file = file;
                face->index = index;
                faces.push_back(std::move(*face));
            }
            ++index;
        }
    }
    return faces;
}

}  // namespace

/// A family in the package hides the computer's, so that a pack comes out the same on every computer.
std::vector<InstalledFace> SystemFonts::list() const {
    std::vector<InstalledFace> faces = faces_from("packagedFonts");
    std::set<std::string> packaged;
    for (const InstalledFace& face : faces) packaged.insert(face.families.front());
    for (InstalledFace& face : faces_from("installedFonts")) {
        if (!packaged.contains(face.families.front())) faces.push_back(std::move(face));
    }
    return faces;
}

}  // namespace mazepress
