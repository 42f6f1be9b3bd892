#pragma once

#include "compiler/activities/shared/lesson/sums.hpp"
#include "compiler/activities/shared/offer.hpp"

namespace mazepress {

/// A maze with a question at each fork, and an answer on each way on.
Offer quiz_offer();

/// A quiz of sums. There must be a drill.
ActivityPtr sums_quiz(std::vector<Drill> drills, Position at);

/// A teacher's questions, each with a wrong answer.
struct ListedQuestions {
    explicit ListedQuestions(std::vector<Question> questions);

    std::vector<Question> all;
    bool has_long;  ///< One is too long for a cell, so the cells number them.
};

using QuestionList = std::shared_ptr<const ListedQuestions>;

/// A teacher's questions, from a list, a file or a table that is written out. Sheets that name the same ones
/// share them. Empty if a mistake has been reported.
Type<QuestionList> questions_type();

/// A quiz of the teacher's questions. There must be one.
ActivityPtr listed_quiz(QuestionList questions, Position at);

}  // namespace mazepress
