#pragma once

#include <string>
#include <vector>

#include "compiler/foundation/diagnostics/setting.hpp"

namespace mazepress {

using Texts = std::vector<Setting<std::string>>;

/// A question as a teacher gave it, in a list or in a file. Nothing in it has been checked.
struct WrittenQuestion {
    Position at;
    std::string text{};
    std::string answer{};
    Texts wrong{};
    Texts also_right{};  ///< Right answers that must never be offered as wrong ones.
};

using WrittenQuestions = std::vector<WrittenQuestion>;

}  // namespace mazepress
