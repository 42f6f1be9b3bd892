#include "compiler/pipeline/earlier_volumes.hpp"

namespace mazepress {

Fingerprints EarlierVolumes::avoided_by(const Pack& pack, Diagnostics& diagnostics) {
    if (pack.avoid.empty()) return {};
    const std::string own_name = pack.at ? inputs_.identity_of(pack.at.source->name()) : "";
    open_.insert(own_name);
    Fingerprints avoided;
    for (const Setting<std::string>& path : pack.avoid) {
        const Fingerprints& mazes = mazes_of(path, diagnostics);
        avoided.insert(mazes.begin(), mazes.end());
    }
    open_.erase(own_name);
    return avoided;
}

const Fingerprints& EarlierVolumes::mazes_of(const Setting<std::string>& path, Diagnostics& diagnostics) {
    constexpr std::size_t longest_chain = 200;
    const std::string name = inputs_.identity_of(*path);
    if (const auto known = volumes_.find(name); known != volumes_.end()) return known->second;
    if (open_.contains(name)) throw Problem(path.at, "avoid-cycle"_msg(*path));
    if (open_.size() > longest_chain) throw Problem(path.at, "avoid-too-deep"_msg(longest_chain));

    const Source& source = inputs_.read_text(*path, path.at);
    Diagnostics found;
    Fingerprints mazes;
    if (!found.attempt([&] { mazes = select_(source, found); })) {
        diagnostics.add_errors_of(found);
        throw Problem(path.at, "avoided-volume-fails"_msg(*path));
    }
    return volumes_[name] = std::move(mazes);
}

}  // namespace mazepress
