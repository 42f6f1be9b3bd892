#pragma once

#include "compiler/model/lock/lock.hpp"
#include "compiler/readers/yaml/value.hpp"

// Readers for the values that a lock of any format holds.
namespace mazepress {

/// Not Value::text(), which tidies what people type.
Field verbatim_field(std::string_view name, std::string& place);

std::uint64_t read_hexadecimal(const Value& value);
Field hexadecimal_field(std::string_view name, std::uint64_t& place);

/// A number from 1 to the limit of mazes.
Field count_field(std::string_view name, std::size_t& place);

std::vector<Field> trait_fields(Traits& traits, std::span<const std::string_view> keys);

/// All that makes a maze again.
std::vector<Field> recipe_fields(LockedMaze& maze);

/// `lock`, `rejected`, `released` and `check`.
std::vector<Field> common_fields(Lock& lock);

}  // namespace mazepress
