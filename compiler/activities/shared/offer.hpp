#pragma once

#include "compiler/model/keys/key_rows.hpp"

// How an activity's folder offers it to the registry.
namespace mazepress {

/// An activity has a name under the key `puzzle` or, if it has settings, keys of its own.
struct Offer {
    ActivityPtr puzzle{};
    std::string_view label{};  ///< What a form calls that name.
    std::vector<Key> keys{};
};

/// A key that asks for activities. It sets aside the other such keys, but `none` undoes only this one.
Key activity_key(std::string_view name, Type<Programme> type, About about);

/// An activity's key whose value is `none`, or a map of the `fields`, which `read` is given. The schema, the
/// studio's form and the columns of a table are all made from the fields.
Key activity_key(std::string_view name, std::vector<KeyField> fields, std::string description,
                 Programme (*read)(const Value&), About about);

/// The key that sets a tuning.
template <class Result>
Key tuning_key(const Tuning<Result>& tuning, Type<Result> type, About about) {
    const auto apply = [&tuning](const Destination& to, Result result, Position /*at*/) {
        to.sheet.tunings.set(tuning, std::move(result));
    };
    return key(tuning.key, Scope::inherited, std::move(type), apply, std::move(about));
}

}  // namespace mazepress
