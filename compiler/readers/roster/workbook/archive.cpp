#include "compiler/readers/roster/workbook/archive.hpp"

#include <array>

#include "compiler/foundation/diagnostics/limits.hpp"

namespace mazepress {

Archive::Archive(std::string_view bytes, const Setting<std::string>& file) : bytes_(bytes), file_(file) {
    zlib_filefunc_def calls{};
    calls.opaque = this;
    calls.zopen_file = [](void* self, const char*, int) { return self; };
    calls.zread_file = [](void* self, void*, void* out, uLong size) {
        return static_cast<Archive*>(self)->read(out, size);
    };
    calls.ztell_file = [](void* self, void*) {
        return static_cast<long>(static_cast<Archive*>(self)->offset_);
    };
    calls.zseek_file = [](void* self, void*, uLong offset, int from) {
        return static_cast<Archive*>(self)->seek(offset, from);
    };
    calls.zclose_file = calls.zerror_file = [](void*, void*) { return 0; };
    zip_.reset(unzOpen2("", &calls));
    if (!zip_) throw damaged();
}

Problem Archive::damaged() const {
    return {file_.at, "workbook-damaged"_msg(*file_)};
}

Problem Archive::too_large(std::size_t megabytes, const Message& of_what) const {
    return {file_.at, "workbook-too-large"_msg(*file_, megabytes, of_what)};
}

pugi::xml_document Archive::part(const std::string& name) {
    constexpr int in_any_case = 2;
    pugi::xml_document xml;
    if (unzLocateFile(zip_.get(), name.c_str(), in_any_case) != UNZ_OK) return xml;
    if (unzOpenCurrentFile(zip_.get()) != UNZ_OK) throw damaged();
    std::string text;
    std::array<char, 65536> chunk;
    while (const int count = unzReadCurrentFile(zip_.get(), chunk.data(), chunk.size())) {
        if (count < 0) throw damaged();
        text.append(chunk.data(), static_cast<std::size_t>(count));
        unpacked_ += static_cast<std::size_t>(count);
        if (unpacked_ > limits::workbook_xml_megabytes << 20)
            throw too_large(limits::workbook_xml_megabytes, "workbook-xml"_msg);
    }
    if (unzCloseCurrentFile(zip_.get()) != UNZ_OK ||
        !xml.load_buffer(text.data(), text.size(), pugi::parse_default | pugi::parse_ws_pcdata_single)) {
        throw damaged();
    }
    return xml;
}

uLong Archive::read(void* out, uLong size) {
    const std::size_t count = bytes_.copy(static_cast<char*>(out), size, offset_);
    offset_ += count;
    return count;
}

long Archive::seek(uLong offset, int from) {
    std::size_t start = from == ZLIB_FILEFUNC_SEEK_END ? bytes_.size() : 0;
    if (from == ZLIB_FILEFUNC_SEEK_CUR) start = offset_;
    if (offset > bytes_.size() - start) return -1;
    offset_ = start + offset;
    return 0;
}

Relationships::Relationships(Archive& archive, const std::string& part)
    : folder_(part.substr(0, part.rfind('/') + 1)),
      xml_(archive.part(folder_ + "_rels/" + part.substr(folder_.size()) + ".rels")) {}

std::string Relationships::find(const char* attribute, const std::string& value) const {
    for (const pugi::xml_node link : xml_.document_element()) {
        const std::string_view own = link.attribute(attribute).value();
        if (own.substr(own.rfind('/') + 1) != value) continue;
        const std::string target = link.attribute("Target").value();
        return target.starts_with('/') ? target.substr(1) : folder_ + target;
    }
    return "";
}

std::vector<pugi::xml_node> children(pugi::xml_node parent, std::string_view name) {
    std::vector<pugi::xml_node> found;
    for (const pugi::xml_node node : parent) {
        if (is_called(node, name)) found.push_back(node);
    }
    return found;
}

pugi::xml_node child(pugi::xml_node parent, std::string_view name) {
    return parent.find_child([&](pugi::xml_node node) { return is_called(node, name); });
}

}  // namespace mazepress
