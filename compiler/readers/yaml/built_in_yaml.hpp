#pragma once

#include "compiler/foundation/inputs/built_in.hpp"
#include "compiler/readers/yaml/tree.hpp"

namespace mazepress {

/// A table of templates/ that has no mistakes to report. The file must exist.
class BuiltInYaml {
public:
    BuiltInYaml(Shelf shelf, std::string_view name)
        : source_(Source::Origin::built_in, "", find_built_in(shelf, name)->text),
          tree_(parse_yaml(source_, none_)) {}

    const Node& root() const { return *tree_.root; }
    /// The entries of the whole file, or of one of its maps.
    std::vector<Entry> entries() { return entries(*tree_.root); }
    std::vector<Entry> entries(const Node& map) { return entries_of(map, none_); }

private:
    Source source_;
    Diagnostics none_;
    YamlTree tree_;
};

}  // namespace mazepress
