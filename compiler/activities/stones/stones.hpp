#pragma once

#include "compiler/activities/shared/lesson/sums.hpp"
#include "compiler/activities/shared/offer.hpp"
#include "compiler/activities/shared/topics/syllabus.hpp"
#include "compiler/activities/stones/sound_sorting.hpp"

namespace mazepress {

/// A grid with no walls, where the right items make one path.
Offer stones_offer();

ActivityPtr multiples_stones(int number, Position at);
ActivityPtr bonds_stones(int total, Position at);
/// The wrong letters are from `alphabet` or, if that is empty, from the letter's own.
ActivityPtr letter_stones(const std::string& letter, const Items& alphabet, std::string_view language,
                          Position at);
/// Neither list may be empty.
ActivityPtr listed_stones(Items right, Items wrong, Position at);

/// The same, on stones that are large enough for the pictures that the items name.
ActivityPtr listed_pictures(const Items& right, const Items& wrong, Position at);

ActivityPtr sorted_pictures(const PictureSorting& sorting, Position at);

/// Each stone has a question with an answer, and the right stones have the right one.
ActivityPtr topic_stones(const TopicLesson& lesson, Position at);

}  // namespace mazepress
