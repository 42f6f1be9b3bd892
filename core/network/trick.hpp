#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>

namespace mazepress {

/// A trick takes the way that is highest or lowest by some measure. This counts how much better than chance
/// both do at a route's forks, in sixtieths of a fork.
class TrickTally {
public:
    TrickTally() = default;
    /// The trick that takes the lowest is counted as this far ahead from the start.
    explicit TrickTally(int head_start) : highest_(-head_start), lowest_(head_start) {}

    /// `measures` has one for each way on from a fork, with the right way's first. There are at most six.
    void add(std::span<const int> measures) {
        constexpr int one_fork = 60;
        const int right = measures.front();
        const auto [least, most] = std::ranges::minmax(measures);
        const int chance = one_fork / static_cast<int>(measures.size());
        const int share = one_fork / static_cast<int>(std::ranges::count(measures, right));
        highest_ += (right == most ? share : 0) - chance;
        lowest_ += (right == least ? share : 0) - chance;
    }

    /// It grows as either trick strays from chance. One that always fails would help a child too.
    int tilt() const {
        return highest_ * highest_ + lowest_ * lowest_ + (highest_ + lowest_) * (highest_ + lowest_);
    }

private:
    int highest_ = 0;
    int lowest_ = 0;
};

}  // namespace mazepress
