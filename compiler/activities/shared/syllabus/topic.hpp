#pragma once

#include <array>
#include <string_view>

#include "compiler/activities/shared/syllabus/asking.hpp"
#include "compiler/activities/shared/syllabus/saying.hpp"

namespace mazepress {

inline constexpr int topic_levels = 3;

enum class Strand { early_number, arithmetic, parts, measures, algebra, words };

/// What a pack must have for a topic to make sense in it.
enum class Prerequisite { none, english, money };

/// Questions made to order. What a topic asks is frozen once it is released: see docs/recipe.md.
struct Topic {
    std::string_view name;
    Strand strand;
    int youngest;
    int oldest;
    Saying title;
    std::string_view asks;                              ///< For the list of topics.
    std::array<std::string_view, topic_levels> levels;  ///< What is hard at each.
    void (*draw)(Asking&);
    /// What to do, if a box does not show that by itself. It starts "Read each clock" or the like.
    Saying task{};
    Prerequisite needs = Prerequisite::none;
};

}  // namespace mazepress
