#pragma once

#include <map>

#include "compiler/plan/plan.hpp"

namespace mazepress {

/// Hands out the mazes' seeds, in the manifest's order.
class Seeds {
public:
    explicit Seeds(const Pack& pack) : pack_(pack) {}

    /// Each pupil's are numbered on their own, so that the rest of the roster cannot move them.
    std::string next(const Batch& batch, std::size_t index) {
        const Setting<std::string>& own = batch.sheet->maze.seed;
        std::string base = own.given() ? *own : *pack_.seed;
        if (batch.pupil)
            base += "/" + (pack_.unique_within == Within::pupil ? batch.pupil->key : batch.pupil->shared_key);
        const std::size_t nth = own.given() ? index + 1 : ++handed_out_[base];
        return nth == 1 ? base : base + "-" + std::to_string(nth);
    }

    bool used_the_packs() const { return !handed_out_.empty(); }

private:
    const Pack& pack_;
    std::map<std::string, std::size_t> handed_out_;
};

}  // namespace mazepress
