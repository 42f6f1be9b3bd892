#pragma once

#include <map>
#include <set>

#include "compiler/model/story/casting.hpp"

namespace mazepress {

/// The words of one page. A sentence is empty if its pictures cannot be named.
struct TaleWords {
    Setting<std::string> title{};
    Setting<std::string> sentence{};  ///< It names the hero and the goal.
    std::string warning{};            ///< It names the hazard.
    std::string question{};           ///< It names the thing to spot.
};

/// True for a blank that a title's pattern can have, such as hero or goal_object.
bool is_a_tales_blank(std::string_view name);

/// One language's file of templates/tales/: the patterns from which titles and sentences are made.
class Phrasebook {
public:
    using Texts = std::vector<std::string>;

    /// Safe to call from any thread.
    static const Phrasebook& of(std::string_view language);

    /// Words the page that comes at this `turn`. Its title is one that is not yet `used`, if there is such a
    /// one, and is added to those.
    TaleWords word(const Parts& parts, const Scene& scene, std::size_t turn,
                   std::set<std::string>& used) const;

private:
    explicit Phrasebook(std::string_view language);

    const Texts& texts(std::string_view section, std::string_view name = "") const;
    /// Empty if there is none.
    std::string text(std::string_view section, std::string_view name) const;

    std::string language_;
    std::map<std::pair<std::string, std::string>, Texts> texts_;
};

}  // namespace mazepress
