#pragma once

#include <cstddef>
#include <functional>

#include "compiler/activities/shared/lesson/question.hpp"
#include "compiler/activities/shared/syllabus/asking.hpp"
#include "compiler/foundation/words/locale.hpp"

namespace mazepress {

/// Up to `most` different questions that `draw` makes, each with two wrong answers or more. They are the
/// same on every call, and a sheet's seed then chooses among them.
Questions sample_questions(const std::function<void(Asking&)>& draw, int level, const Locale& locale,
                           std::size_t most = 300);

}  // namespace mazepress
