#pragma once

#include <minizip/unzip.h>

#include <pugixml.hpp>
#include <vector>

#include "compiler/foundation/diagnostics/diagnostics.hpp"
#include "compiler/foundation/diagnostics/setting.hpp"
#include "compiler/foundation/platform/handle.hpp"

// A workbook is a zip file of XML parts that link to each other.
namespace mazepress {

/// A zip file in memory. Its problems are placed at `file`. Both arguments must outlive it.
class Archive {
public:
    Archive(std::string_view bytes, const Setting<std::string>& file);
    Archive(const Archive&) = delete;
    Archive& operator=(const Archive&) = delete;

    /// The part's XML, which is empty if there is no such part. Throws a Problem if it cannot be read.
    pugi::xml_document part(const std::string& name);

    Problem damaged() const;
    Problem too_large(std::size_t megabytes, const Message& of_what) const;

private:
    uLong read(void* out, uLong size);
    long seek(uLong offset, int from);

    std::string_view bytes_;
    const Setting<std::string>& file_;
    std::size_t offset_ = 0;
    std::size_t unpacked_ = 0;
    Handle<void, unzClose> zip_;
};

/// A part's links to others.
class Relationships {
public:
    Relationships(Archive& archive, const std::string& part);

    /// The part whose link has an `attribute` that is, or ends with "/" and, this value.
    std::string find(const char* attribute, const std::string& value) const;

private:
    std::string folder_;
    pugi::xml_document xml_;
};

/// True if an element or attribute has this name, after any prefix, which some programs give to all.
template <class Named>
bool is_called(const Named& named, std::string_view name) {
    const std::string_view full = named.name();
    return full.substr(full.find(':') + 1) == name;
}

std::vector<pugi::xml_node> children(pugi::xml_node parent, std::string_view name);
pugi::xml_node child(pugi::xml_node parent, std::string_view name);

}  // namespace mazepress
