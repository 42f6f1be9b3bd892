seed: 1
sheets:
  - quiz: {questions: [[half of 1, 0.5, 0.5], 2 + 2]}
  - quiz: {questions: [a = b, a = c]}
  - quiz: {questions: [sky = blue]}
  - quiz: {times: 2, questions: [1 + 1 = 2]}
  - {quiz: {times: 2}, braid: some}
#> 3:41: error: the wrong answer '0.5' is the same as the right one
#> hint: remove it
#> 3:47: error: this question has no answer
#> hint: fill in both columns of a table; in a list, write '{question: 3 + 4, answer: 7, wrong: [6, 8]}' or '3 + 4 = 7'
#> 4:31: error: the question 'a' already has the answer 'b'
#> hint: keep one of the two, or give each its own wrong answers
#> 5:24: error: this question has no wrong answer to put beside the right one
#> hint: give it one, or add questions with other answers
#> 6:11: error: a quiz takes a 'topic', or 'questions', or any of 'times', 'add_to', 'subtract_from' and 'divide_by'
#> 7:24: error: this 'braid' does not apply to a quiz puzzle, as a wrong answer could then lead to the finish
#> hint: remove 'braid' from this sheet
