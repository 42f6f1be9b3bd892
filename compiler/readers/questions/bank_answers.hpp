#pragma once

#include <optional>

#include "compiler/readers/questions/written_question.hpp"

// Reading a bank's answers: which option is right, and where one answer ends and the next begins.
namespace mazepress {

/// A multiple-choice row, whose `key` says which option is right. Blank options keep their places.
struct KeyedRow {
    Setting<std::string> key;
    Texts options;
};

/// How a key says which option is right.
enum class KeyForm { text, number, letter };

/// The indexes of the options that the key names. Empty if it is not in this form, or names a blank option.
std::vector<std::size_t> right_options(const KeyedRow& row, KeyForm form);

/// The form that fits the most rows, or none. Throws a Problem if two fit equally well and disagree.
std::optional<KeyForm> form_of_keys(const std::vector<KeyedRow>& rows);

/// The rest of a row, which helps to tell whether a comma separates two answers or is part of a number.
struct CommaClues {
    std::string_view question;
    std::string_view answer;
    char decimal_mark;
};

/// The answers that one cell lists, as in "6; 8", "hen, pig" or "6,8", but not "1,500". Throws a Problem if
/// a comma could be read either way.
Texts answers_listed_in(const Setting<std::string>& cell, const CommaClues& clues);

}  // namespace mazepress
