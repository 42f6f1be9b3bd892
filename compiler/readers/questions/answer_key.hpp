#pragma once

#include <optional>

#include "compiler/readers/questions/written_question.hpp"

namespace mazepress {

/// A row of a bank that has options. Those that are left blank keep their places.
struct KeyedRow {
    Setting<std::string> key;
    Texts options;
};

/// How a key says which option is right.
enum class KeyForm { text, number, letter };

/// The places of the options that the key names. Empty unless it is in this form, and each is filled in.
std::vector<std::size_t> right_options(const KeyedRow& row, KeyForm form);

/// The form that fits most rows. None if no form fits any. Throws a Problem if two fit as well, and disagree.
std::optional<KeyForm> form_of_keys(const std::vector<KeyedRow>& rows);

}  // namespace mazepress
