#include "compiler/plan/earlier_volumes.hpp"

#include <fmt/format.h>

#include <map>

#include "compiler/manifest/read/reader.hpp"

namespace mazepress {
namespace {

constexpr std::size_t longest_chain = 200;

class EarlierVolumes {
public:
    EarlierVolumes(Inputs& inputs, Typefaces& typefaces, const Workers& workers, Diagnostics& diagnostics)
        : inputs_(inputs), typefaces_(typefaces), workers_(workers), diagnostics_(diagnostics) {}

    Fingerprints avoided_by(const Pack& pack) {
        const std::string own_name = pack.at ? inputs_.identity_of(pack.at.source->name()) : "";
        open_.insert(own_name);
        Fingerprints avoided;
        for (const Setting<std::string>& path : pack.avoid) {
            const Fingerprints& mazes = mazes_of(path);
            avoided.insert(mazes.begin(), mazes.end());
        }
        open_.erase(own_name);
        return avoided;
    }

private:
    const Fingerprints& mazes_of(const Setting<std::string>& path) {
        const std::string name = inputs_.identity_of(*path);
        if (const auto known = volumes_.find(name); known != volumes_.end()) return known->second;
        if (open_.contains(name)) {
            throw Problem(path.at,
                          fmt::format("'avoid' forms a cycle: {} leads back to itself", quote(*path)),
                          "a volume avoids only those before it");
        }
        if (open_.size() > longest_chain) {
            throw Problem(path.at, fmt::format("'avoid' leads through more than the limit of {} volumes",
                                               longest_chain));
        }

        const Source& source = inputs_.read_text(*path, path.at);
        Diagnostics found;
        Fingerprints mazes;
        if (!found.attempt([&] { mazes = select_again(source, found); })) {
            diagnostics_.add_errors_of(found);
            throw Problem(path.at,
                          fmt::format("the mazes of {} cannot be avoided until it builds", quote(*path)));
        }
        return volumes_[name] = std::move(mazes);
    }

    Fingerprints select_again(const Source& source, Diagnostics& found) {
        const Manifest manifest = read_manifest(&source, {}, inputs_, found);
        if (found.has_errors() || !typefaces_.open(manifest, found)) return {};
        const Plan plan = expand(manifest, typefaces_, found);
        Fingerprints mazes;
        for (const CarvedMaze& maze : carve(plan, {.avoided = avoided_by(manifest.pack)}, workers_, found)) {
            mazes.insert(maze.fingerprint);
        }
        return mazes;
    }

    Inputs& inputs_;
    Typefaces& typefaces_;
    const Workers& workers_;
    Diagnostics& diagnostics_;
    std::set<std::string> open_;
    std::map<std::string, Fingerprints> volumes_;
};

}  // namespace

Fingerprints mazes_to_avoid(const Pack& pack, Inputs& inputs, Typefaces& typefaces, const Workers& workers,
                            Diagnostics& diagnostics) {
    return EarlierVolumes(inputs, typefaces, workers, diagnostics).avoided_by(pack);
}

}  // namespace mazepress
