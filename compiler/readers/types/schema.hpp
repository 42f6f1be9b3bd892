#pragma once

#include <functional>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <vector>

#include "compiler/foundation/words/words.hpp"

namespace mazepress {

/// A piece of JSON Schema. It is built only when asked for, as most runs never print it.
struct Schema {
    std::function<void(nlohmann::ordered_json&)> build{};
    bool is_text = false;

    nlohmann::ordered_json json() const;
};

/// These allow the same loose spellings as the reader.
namespace schema {

inline constexpr std::string_view number_pattern = "[+-]?[0-9.,/ ]*[0-9][0-9.,]*";

/// A regular expression for a key or fixed word in any case, with any of its separators.
std::string loose(std::string_view word);

std::string length_pattern();

Schema text();
Schema anything();
Schema boolean();
Schema zero();
Schema empty_list();
Schema matching(std::string pattern);
Schema one_word_of(Names names);
/// As a number, or in quotes.
Schema exactly(int number);
Schema whole(int least, int most);
Schema number(double least, double most);
Schema any_of(std::vector<Schema> choices);
Schema list_of(Schema item);
Schema one_or_list_of(const Schema& item);
/// One of the whole schema's `definitions`.
Schema defined(std::string_view name);

struct Field {
    std::string_view name;
    Schema schema;
};

/// A map that may have these keys, and a merge.
Schema map_of(std::vector<Field> fields, std::string_view ignored_keys = "<<");

}  // namespace schema

}  // namespace mazepress
