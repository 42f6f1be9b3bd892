#pragma once

#include "compiler/activities/shared/lesson/pool.hpp"
#include "compiler/activities/shared/offer.hpp"

namespace mazepress {

/// The teacher's own letters, from the key `alphabet`. Empty if there are none.
inline const Tuning<Items>& alphabet_tuning() {
    static const Tuning<Items> tuning{"alphabet"};
    return tuning;
}

/// The key `alphabet`, which trails and stones share.
Key alphabet_key();

/// A word's letters, without its spaces. Digraphs of the teacher's `alphabet`, if there is one, stay whole
/// unless a `|` parts them.
Items letters_of(std::string_view word, const Items& alphabet);

/// The one that these letters are from, in lower case: the language's, their script's, or else they and their
/// neighbours in Unicode.
Items alphabet_of(const Items& letters, std::string_view language);

/// Every other letter of the alphabet, in the case of this one. Those that look or sound like it are the
/// likely ones. It has no items if there is no other letter.
Pool letters_mistaken_for(const std::string& letter, const Items& alphabet);

}  // namespace mazepress
