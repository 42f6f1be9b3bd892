#pragma once

#include <map>

#include "compiler/foundation/unicode/unicode.hpp"
#include "compiler/model/plan/plan.hpp"

namespace mazepress {

/// Hands out the mazes' seeds, in the manifest's order.
class Seeds {
public:
    explicit Seeds(const Pack& pack) : pack_(pack) {}

    /// Each week's and each pupil's are numbered on their own, so that the others cannot move them.
    std::string next(const Batch& batch, std::size_t index) {
        const Setting<std::string>& own = batch.sheet->maze.seed;
        std::string base = own.given() ? *own : *pack_.seed;
        const Sheet& sheet = *batch.sheet;
        if (!own.given() && !sheet.week->empty()) base += "/w" + week_key(*sheet.week);
        if (batch.pupil && sheet.shares_mazes()) {
            if (batch.pupil != first_taker_ && &sheet == shared_sheet_) return shared_.at(index);
            if (index == 0) shared_.clear();
            shared_sheet_ = &sheet;
            first_taker_ = batch.pupil;
            return shared_.emplace_back(
                numbered(own.given() ? base : base + mark_of(*sheet.group), own, index));
        }
        if (batch.pupil) base += "/" + batch.pupil->key;
        return numbered(base, own, index);
    }

    /// True if some maze has been given the pack's seed, and not its sheet's own.
    bool used_the_packs() const { return !handed_out_.empty(); }

private:
    std::string numbered(const std::string& base, const Setting<std::string>& own, std::size_t index) {
        const std::size_t nth = own.given() ? index + 1 : ++handed_out_[base];
        return nth == 1 ? base : base + "-" + std::to_string(nth);
    }

    /// A number that stands for the group in a seed, as a stamp must not name a child's group.
    static std::string mark_of(const std::string& group) {
        return group.empty() ? "" : "/" + std::to_string(Random(to_utf16(fold_case(group))).below(10'000));
    }

    const Pack& pack_;
    const Sheet* shared_sheet_ = nullptr;
    const Pupil* first_taker_ = nullptr;
    std::vector<std::string> shared_;
    std::map<std::string, std::size_t> handed_out_;
};

}  // namespace mazepress
