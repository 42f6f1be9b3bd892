#include "compiler/studio/node/lazy_face.hpp"

#include <array>
#include <fstream>

namespace mazepress {
namespace {

// A damaged file can claim anything.
constexpr std::uint32_t most_faces = 256;
constexpr std::uint32_t largest_table = 16 << 20;

std::uint32_t next_number(std::istream& file) {
    std::array<char, 4> bytes{};
    file.read(bytes.data(), bytes.size());
    return HB_TAG(bytes[0], bytes[1], bytes[2], bytes[3]);
}

std::map<hb_tag_t, LazyFace::Extent> read_directory(std::istream& file, std::uint32_t start) {
    const std::uint32_t count = next_number(file.seekg(start).ignore(4)) >> 16;
    file.ignore(4);
    std::map<hb_tag_t, LazyFace::Extent> tables;
    for (std::uint32_t record = 0; file && record < count; ++record) {
        LazyFace::Extent& extent = tables[next_number(file)];
        extent.start = next_number(file.ignore(4));
        extent.size = next_number(file);
    }
    return tables;
}

hb_blob_t* reference_table(hb_face_t* /*face*/, hb_tag_t tag, void* lazy) {
    const std::string bytes = static_cast<const LazyFace*>(lazy)->table(tag);
    return hb_blob_create(bytes.data(), static_cast<unsigned>(bytes.size()), HB_MEMORY_MODE_DUPLICATE,
                          nullptr, nullptr);
}

}  // namespace

LazyFace::LazyFace(std::string path, std::map<hb_tag_t, Extent> tables)
    : path_(std::move(path)),
      tables_(std::move(tables)),
      face_(hb_face_create_for_tables(reference_table, this, nullptr)) {}

std::string LazyFace::table(hb_tag_t tag) const {
    const auto found = tables_.find(tag);
    if (found == tables_.end() || found->second.size > largest_table) return "";
    std::string bytes(found->second.size, 0);
    std::ifstream(path_, std::ios::binary).seekg(found->second.start).read(bytes.data(), std::ssize(bytes));
    return bytes;
}

bool LazyFace::covers(char32_t character) {
    if (!characters_) {
        characters_.reset(hb_set_create());
        hb_face_collect_unicodes(face_.get(), characters_.get());
    }
    return hb_set_has(characters_.get(), character) != 0;
}

std::vector<std::shared_ptr<LazyFace>> faces_in(const std::string& path) {
    std::ifstream file(path, std::ios::binary);
    std::vector<std::uint32_t> starts{0};
    if (next_number(file) == HB_TAG('t', 't', 'c', 'f')) {
        starts.resize(std::min(next_number(file.ignore(4)), most_faces));
        for (std::uint32_t& start : starts) start = next_number(file);
    }
    std::vector<std::shared_ptr<LazyFace>> faces;
    for (const std::uint32_t start : starts) {
        auto tables = read_directory(file, start);
        if (file) faces.push_back(std::make_shared<LazyFace>(path, std::move(tables)));
    }
    return faces;
}

}  // namespace mazepress
