#pragma once

#include "compiler/foundation/inputs/inputs.hpp"
#include "compiler/model/manifest/manifest.hpp"
#include "compiler/readers/yaml/value.hpp"

namespace mazepress {

inline constexpr int newest_version = 2;

/// The layer of defaults that lies under a manifest of version 1.
const Source& defaults_of_version_1(Inputs& inputs);

/// Reads version 1 and the retired keys into today's keys. Later code sees only ordinary settings, which
/// is_written() tells from the user's own, and Manifest::remade_lessons, which migrate_lock() needs.
/// Each sheet inherits its own copy, as it does its keys. Printed mazes depend on what it does.
class Migration {
public:
    Migration() = default;
    /// `old_defaults` is what defaults_of_version_1() gave.
    Migration(int version, const Source& old_defaults);

    /// Takes in the valid value of a retired key, with a note of what has taken its place.
    void read(const Value& retired);

    /// Rewrites a sheet of the manifest. Its own keys and the pack's must all have been read.
    void apply(Sheet& sheet, Manifest& manifest) const;

private:
    Position in_defaults_;
    bool age_sets_level_ = true;
    bool trails_had_choices_ = true;
    std::optional<bool> mixes_keys_;  ///< None in version 1, where only a book does not mix them.
};

}  // namespace mazepress
