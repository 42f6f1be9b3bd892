// The keys that say how a quiz is set out.
#pragma once

#include <optional>

#include "compiler/foundation/diagnostics/setting.hpp"
#include "compiler/model/keys/key.hpp"
#include "compiler/model/manifest/programme.hpp"
#include "compiler/readers/questions/written_question.hpp"

namespace mazepress {

enum class QuizForm { walls, boxes };

struct CheckWordSetting {
    Setting<bool> is_on{};  ///< Where it is not given, a board has a word.
    Texts words{};          ///< The teacher's own.
};

const Tuning<std::optional<QuizForm>>& board_tuning();
const Tuning<Setting<int>>& steps_tuning();
const Tuning<CheckWordSetting>& check_word_tuning();

Key board_key();
Key steps_key();
Key check_word_key();

}  // namespace mazepress
