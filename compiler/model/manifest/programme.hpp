#pragma once

#include <any>
#include <functional>
#include <memory>
#include <optional>

#include "compiler/foundation/diagnostics/message.hpp"
#include "compiler/foundation/words/blanks.hpp"
#include "compiler/foundation/words/locale.hpp"
#include "compiler/foundation/words/words.hpp"
#include "compiler/model/activity/activity.hpp"
#include "compiler/model/manifest/cycle.hpp"
#include "compiler/model/manifest/look.hpp"

namespace mazepress {

struct Outline;

using NamedPictures = std::map<std::string, Setting<PictureName>, std::less<>>;

/// A key that tunes an activity, such as `cue`. The activity's folder declares it.
template <class Value>
struct Tuning {
    std::string_view key;
    Value usual{};
};

/// The values that a sheet gives to such keys.
class Tunings {
public:
    template <class Value>
    void set(const Tuning<Value>& tuning, Value value) {
        values_[tuning.key] = std::move(value);
    }

    template <class Value>
    const Value& operator[](const Tuning<Value>& tuning) const {
        const auto found = values_.find(tuning.key);
        return found == values_.end() ? tuning.usual : std::any_cast<const Value&>(found->second);
    }

private:
    std::map<std::string_view, std::any> values_;
};

/// What an activity may depend on besides its own key. It is not known until the whole sheet has been read.
struct Tailoring {
    const Tunings& tunings;
    std::span<const Blank> names;  ///< The pupil's names, if the maze is a pupil's.
    const Locale& locale;
    Diagnostics& diagnostics;
    /// Gives an outline its silhouette, with any letters apart. It returns null for `none`.
    std::function<std::shared_ptr<const Outline>(const Setting<Outline>&)> draw{};
    std::optional<int> age{};  ///< The pupil's, or else the sheet's.
    bool needs_room = false;   ///< The programme is to take its roomier form.
};

/// The activities that a sheet's mazes take in turn.
struct Programme {
    Cycle<ActivityPtr> in_turn{plain_maze()};
    /// If it is set, it makes the real activity for each place of `in_turn`, which then holds stand-ins.
    std::function<ActivityPtr(std::size_t place, const Tailoring&)> tailor{};
    /// If it is set, it is called once the sheet's keys are all read, to make the stand-ins agree with them.
    std::function<void(Programme&, const Tunings&)> settle{};
    /// True if it can be set out in another way, should its text turn out too small to read.
    bool has_roomier_form = false;
    bool needs_room = false;  ///< Its text has turned out so.
    /// The pictures that the user's texts show, by the names or emoji that are typed there.
    std::shared_ptr<const NamedPictures> pictures{};
    /// What each place is, such as "word", if a sheet that gives no count has one maze for each.
    Message one_maze_for_each{};
    bool may_be_cut_short = false;              ///< Its list is ours, so a sheet need not use all of it.
    bool is_personal = false;                   ///< The activities differ with a pupil's name.
    std::vector<Setting<std::string>> texts{};  ///< The user's texts in it, to be checked for stray blanks.
    Names blanks{};                             ///< The blanks that are filled in those texts.

    std::string_view key{};    ///< The key that asked for it. Empty if all its mazes are plain.
    std::uint64_t digest = 0;  ///< Of that key's value. A lock tells one lesson from another by it.

    /// True if the key `puzzle` asked for it, so that each activity's name tells all that there is to it.
    bool is_named() const { return key == "puzzle"; }
};

}  // namespace mazepress
