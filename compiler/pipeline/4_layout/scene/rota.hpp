#pragma once

#include <algorithm>
#include <utility>

#include "compiler/pipeline/4_layout/scene/brush.hpp"
#include "compiler/pipeline/4_layout/scene/furnishing.hpp"

namespace mazepress {

/// Hands pictures out in a shuffled order, round and round.
class Rota {
public:
    Rota(Brush& brush, std::vector<Picturing> pictures) : pictures_(std::move(pictures)) {
        brush.shuffle(pictures_);
    }

    /// Keeps no more than this many, so that the next page can have others.
    void limit_to(std::size_t most) { pictures_.resize(std::min(most, pictures_.size())); }
    std::size_t size() const { return pictures_.size(); }
    bool is_empty() const { return pictures_.empty(); }
    /// There must be one.
    const Setting<PictureName>& next() { return *pictures_[turn_++ % pictures_.size()]; }

private:
    std::vector<Picturing> pictures_;
    std::size_t turn_ = 0;
};

}  // namespace mazepress
