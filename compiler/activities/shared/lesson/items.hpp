#pragma once

#include "compiler/activities/shared/lesson/pool.hpp"
#include "compiler/readers/questions/written_question.hpp"
#include "compiler/readers/types/type.hpp"

namespace mazepress {

/// Text for one cell.
std::string read_item(const Value& value);

/// A list of those, or one by itself.
Type<Texts> items_type();

Items plain(const Texts& texts);

/// Throws a Problem if a list in square brackets has a number such as 1,500, which YAML reads as two items.
void refuse_split_numbers(const Value& list);

/// Throws a Problem unless just one of the ways to ask for `what` has been taken.
void require_one_of(const Value& value, const Message& what,
                    const std::vector<std::pair<std::string_view, bool>>& ways, const Message& advice);

}  // namespace mazepress
