#pragma once

#include <filesystem>

#include "compiler/model/lock/lock.hpp"
#include "compiler/readers/yaml/value.hpp"

// The formats of a lock file. The readers report what is wrong through the Value.
namespace mazepress {

/// Migrates a lock of format 1, whose names become tags. Its mazes have no record of their lessons.
Lock read_format_1(const Value& root);

/// Reads a lock of format 2 or 3.
Lock read_format_2(const Value& root);

/// All of the file between its version and its check. The paths of fonts are written as seen from `folder`.
std::string write_format_2(const Lock& lock, const std::filesystem::path& folder);

// The fields that the formats share. Each reads into its argument, which must outlive it.

/// Takes the text just as it stands, where Value::text() would tidy it.
Field verbatim_field(std::string_view name, std::string& place);

std::uint64_t read_hexadecimal(const Value& value);
Field hexadecimal_field(std::string_view name, std::uint64_t& place);

/// A number from 1 to the limit of mazes.
Field count_field(std::string_view name, std::size_t& place);

std::vector<Field> trait_fields(Traits& traits, std::span<const std::string_view> keys);

/// The fields from which a maze is made again.
std::vector<Field> recipe_fields(LockedMaze& maze);

/// `lock`, `rejected`, `released` and `check`.
std::vector<Field> common_fields(Lock& lock);

}  // namespace mazepress
