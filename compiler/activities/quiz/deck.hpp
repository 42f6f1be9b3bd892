#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "compiler/activities/quiz/board_size.hpp"
#include "compiler/activities/shared/lesson/question.hpp"

namespace mazepress {

/// Questions with their answers numbered and compared once, so that thousands of boards can be dealt from
/// them.
class QuestionDeck {
public:
    /// A text that can label a path.
    struct Reply {
        std::string_view text;
        /// Replies that could mean the same share it. It is under the count of replies.
        std::size_t value = 0;
        int rank = 0;  ///< It is higher for one that looks larger.
        int length = 0;
    };

    struct Card {
        const Question* question;
        std::size_t wording;  ///< The first card that has the same text.
        std::size_t answer;
        std::vector<std::size_t> wrong{};  ///< In the question's order.
        std::vector<std::size_t> right_values{};
    };

    QuestionDeck(SharedQuestions questions, char decimal_mark);

    const std::vector<Card>& cards() const { return cards_; }
    const std::vector<Reply>& replies() const { return replies_; }

    /// True if a child could fairly take the reply for the card's answer. A teacher's own wrong answer is
    /// wrong even if it has the right value, as 2/4 is for "Simplify 2/4".
    bool is_right(const Card& card, std::size_t reply) const;

    /// How many of its questions are worded differently.
    std::size_t wordings() const { return wordings_; }
    /// How many different things its replies mean.
    std::size_t values() const { return values_; }

    /// How many different wrong answers every card has, up to the two that a box can use.
    int wrong_ways() const { return wrong_ways_; }
    const BoardBulk& bulk() const { return bulk_; }

private:
    void compare_replies(char decimal_mark);

    SharedQuestions questions_;
    std::vector<Card> cards_;
    std::vector<Reply> replies_;
    std::size_t wordings_ = 0;
    std::size_t values_ = 0;
    int wrong_ways_ = 2;
    BoardBulk bulk_;
};

}  // namespace mazepress
