#pragma once

#include "compiler/model/manifest/manifest.hpp"

namespace mazepress {

/// Whom a layout is for. A pupil's file has their own answers alone, and names no group.
class Audience {
public:
    /// The teacher or the publisher, who sees everything.
    Audience() = default;
    /// A pupil. `own` tells for each maze of the plan whether it is theirs.
    explicit Audience(std::vector<bool> own) : own_(std::move(own)) {}

    bool is_pupil() const { return !own_.empty(); }
    bool sees(std::size_t place) const { return !is_pupil() || own_[place]; }

private:
    std::vector<bool> own_;
};

/// The sheet's group, if the audience may know it.
inline Setting<std::string> group_of(const Sheet& sheet, const Audience& audience) {
    return audience.is_pupil() ? Setting<std::string>() : sheet.group;
}

}  // namespace mazepress
