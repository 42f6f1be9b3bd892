#pragma once

#include <hb.h>

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "compiler/foundation/platform/handle.hpp"

namespace mazepress {

/// A face that reads each table from the disk when it is asked for, as a computer can have gigabytes of
/// fonts.
class LazyFace {
public:
    struct Extent {
        std::uint32_t start;
        std::uint32_t size;
    };

    LazyFace(std::string path, std::map<hb_tag_t, Extent> tables);
    LazyFace(const LazyFace&) = delete;
    LazyFace& operator=(const LazyFace&) = delete;

    hb_face_t* harfbuzz() const { return face_.get(); }
    bool has_table(const char* tag) const { return tables_.contains(hb_tag_from_string(tag, 4)); }
    /// Empty if there is none.
    std::string table(hb_tag_t tag) const;
    bool covers(char32_t character);

private:
    std::string path_;
    std::map<hb_tag_t, Extent> tables_;
    Handle<hb_face_t, hb_face_destroy> face_;
    Handle<hb_set_t, hb_set_destroy> characters_;
};

/// None if the file cannot be read.
std::vector<std::shared_ptr<LazyFace>> faces_in(const std::string& path);

}  // namespace mazepress
