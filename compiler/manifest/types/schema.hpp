#pragma once

#include <string>
#include <vector>

#include "compiler/words/words.hpp"

/// Pieces of JSON Schema, as JSON text. They allow the same loose spellings as the reader.
namespace mazepress::schema {

inline constexpr std::string_view number_pattern = "[+-]?[0-9.,/ ]*[0-9][0-9.,]*";

/// A regular expression for a key or fixed word in any case, with any of its separators.
std::string loose(std::string_view word);

std::string length_pattern();

std::string text();
std::string matching(std::string_view pattern);
std::string one_word_of(const Names& names);
std::string whole(int least, int most);
std::string number(double least, double most);
std::string any_of(const std::vector<std::string>& choices);
std::string list_of(std::string_view item);
std::string one_or_list_of(const std::string& item);

struct Field {
    std::string_view name;
    std::string schema;
};

/// A map that may have these keys, and a merge.
std::string map_of(const std::vector<Field>& fields, std::string_view ignored_keys = "<<");

}  // namespace mazepress::schema
