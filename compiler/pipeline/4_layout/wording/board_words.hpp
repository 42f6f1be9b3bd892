// What keys and marking pages say about a board.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "compiler/model/activity/board.hpp"
#include "compiler/model/manifest/manifest.hpp"

namespace mazepress {

/// A question or an answer for a line of ordinary type. A picture is given by its name.
std::string in_plain_type(std::string_view text, const Language& language);

/// The answers along the route, in the order in which the language is read.
std::string answers_on(const Board& board, const Language& language);

/// A line for each mistake, with the wrong turns to which it leads: "Added the tops and the bottoms: 1/2 +
/// 1/3 → 2/5".
std::string wrong_turns_on(const Board& board, const Language& language);

/// The mistakes on some boards, each with a letter by which a marking page refers to it.
class MistakeList {
public:
    struct Mistake {
        std::string letter;
        std::string what;
        std::string example;  ///< "1/2 + 1/3 → 2/5".
    };

    /// The commonest come first.
    MistakeList(const std::vector<const Board*>& boards, const Language& language);

    const std::vector<Mistake>& all() const { return mistakes_; }

    /// The answers along the route, each with its wrong turns: "5/6 (2/5 A, 1/3 C)".
    std::string answers_and_wrong_turns(const Board& board, const Language& language) const;

private:
    std::vector<Mistake> mistakes_;
};

}  // namespace mazepress
