#include "compiler/inputs/built_in.hpp"

namespace mazepress {

Names built_in_names(std::string_view folder) {
    Names names;
    for (const BuiltInFile& file : built_in_files()) {
        if (file.folder == folder) names.push_back(file.name);
    }
    return names;
}

const BuiltInFile* find_built_in(std::string_view folder, std::string_view name) {
    const std::string wanted = canonical(name);
    for (const BuiltInFile& file : built_in_files()) {
        if (file.folder == folder && canonical(file.name) == wanted) return &file;
    }
    return nullptr;
}

}  // namespace mazepress
