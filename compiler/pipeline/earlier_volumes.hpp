#pragma once

#include <functional>

#include "compiler/foundation/inputs/inputs.hpp"
#include "compiler/pipeline/3_select/search.hpp"

namespace mazepress {

/// Follows `avoid` from volume to volume, and finds each one's mazes once.
class EarlierVolumes {
public:
    /// Selects a manifest's mazes again.
    using Select = std::function<Fingerprints(const Source&, Diagnostics&)>;

    EarlierVolumes(Inputs& inputs, Select select) : inputs_(inputs), select_(std::move(select)) {}

    /// The mazes of the volumes that the pack's `avoid` names. If one of them has errors, they are reported
    /// and a Problem is thrown. Its warnings are not this pack's concern.
    Fingerprints avoided_by(const Pack& pack, Diagnostics& diagnostics);

private:
    const Fingerprints& mazes_of(const Setting<std::string>& path, Diagnostics& diagnostics);

    Inputs& inputs_;
    Select select_;
    std::set<std::string> open_;  ///< The volumes that are being followed, by which a cycle shows.
    std::map<std::string, Fingerprints> volumes_;
};

}  // namespace mazepress
