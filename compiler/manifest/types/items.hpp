#pragma once

#include "compiler/kinds/teaching/pool.hpp"
#include "compiler/manifest/types/types.hpp"

namespace mazepress {

using Texts = std::vector<Setting<std::string>>;

/// Text for one cell.
std::string read_item(const Value& value);

/// A list of those, or one by itself.
Type<Texts> items_type();

Items plain(const Texts& texts);

/// True if a child would be right to give one for the other: in any case, or as the same number.
bool mean_the_same(const std::string& one, const std::string& other);

/// Throws a Problem unless just one of the ways to ask for `what` has been taken.
void require_one_of(const Value& value, std::string_view what,
                    const std::vector<std::pair<std::string_view, bool>>& ways, std::string hint = "");

}  // namespace mazepress
