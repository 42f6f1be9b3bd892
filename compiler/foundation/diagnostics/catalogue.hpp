#pragma once

#include <map>

#include "compiler/foundation/diagnostics/message.hpp"

// The words of every message. The head of templates/messages/en.txt explains how its patterns are written.
namespace mazepress {

struct CatalogueEntry {
    Names parameters;
    std::string text;  ///< The pattern that gives the cause.
    std::string hint;  ///< The pattern that gives the fix. It may be empty.
};

/// The text of templates/messages/en.txt. It is defined in a source file that the build generates.
std::string_view catalogue_file();

/// The entries by their codes. The file is read at the first call, so a run with nothing to say never reads
/// it.
const std::map<std::string_view, CatalogueEntry>& message_catalogue();

/// Throws std::logic_error unless the catalogue has the code, with as many arguments as the message has.
const CatalogueEntry& entry_of(const Message& message);

/// A stretch of a worded message.
struct Passage {
    std::string text;
    bool is_setting = false;  ///< True for `key` or `key: value`, which plain text shows in single quotes.
};

/// Fills in one of the patterns of the message's entry.
std::vector<Passage> passages_of(const Message& message, std::string CatalogueEntry::*pattern);

/// The cause, in words. It is empty for a Message that has no code.
std::string text_of(const Message& message);

/// The fix, in words. It is empty if the message has none.
std::string hint_of(const Message& message);

}  // namespace mazepress
