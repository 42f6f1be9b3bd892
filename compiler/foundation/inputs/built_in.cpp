#include "compiler/foundation/inputs/built_in.hpp"

namespace mazepress {

Names built_in_names(Shelf shelf) {
    Names names;
    for (const BuiltInFile& file : built_in_files()) {
        if (file.shelf == shelf) names.push_back(file.name);
    }
    return names;
}

const BuiltInFile* find_built_in(Shelf shelf, std::string_view name) {
    const std::string wanted = canonical(name);
    for (const BuiltInFile& file : built_in_files()) {
        if (file.shelf == shelf && canonical(file.name) == wanted) return &file;
    }
    return nullptr;
}

}  // namespace mazepress
