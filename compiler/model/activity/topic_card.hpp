#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace mazepress {

/// A topic as a list, a catalogue or the studio shows it.
struct TopicCard {
    struct Level {
        std::string_view about;  ///< What is hard at it.
        std::string question{};  ///< A sample, as a teacher would type it.
        std::string answer{};
    };

    std::string_view name;
    std::string_view title;
    std::string_view strand;
    int youngest;
    int oldest;
    std::string_view asks;
    std::vector<Level> levels{};
};

}  // namespace mazepress
