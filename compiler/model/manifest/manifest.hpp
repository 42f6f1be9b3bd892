#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "compiler/foundation/words/labels.hpp"
#include "compiler/model/manifest/look.hpp"
#include "compiler/model/manifest/maze_settings.hpp"
#include "compiler/model/manifest/own_page.hpp"
#include "compiler/model/manifest/page_setup.hpp"
#include "compiler/model/manifest/printer.hpp"
#include "compiler/model/manifest/theme.hpp"
#include "compiler/readers/illustration/illustration.hpp"
#include "compiler/readers/roster/days.hpp"

// What a manifest says, typed and checked. Lengths are in millimetres.
namespace mazepress {

struct Pupil {
    std::string name;
    Position at;
    std::string key{};  ///< Tells this pupil from all others, and goes into their seeds.
    /// In its place where mazes are unique within the pack. It differs only if the roster's SeedColumns miss
    /// part of the name.
    std::string shared_key{};
    bool has_id = false;
    bool key_is_private = false;  ///< It holds a name or code that is not printed.
    Setting<Ramp> difficulty{};
    Setting<int> age{};
    std::string first_name{};
    std::string last_name{};
    Setting<std::string> group{};  ///< It may list several.
    std::optional<Leaving> leaving{};
};

/// {name}, {first_name} and {last_name}.
std::array<Blank, 3> names_of(const Pupil& pupil);

/// The groups that a text lists, in the form in which they are compared.
std::vector<std::string> groups_in(std::string_view text);

/// The form in which weeks are compared: "Week 03" is "3". Seeds hold it, so it is frozen.
std::string week_key(std::string_view week);

enum class ClassSet { own, same };

/// Null for a sheet that is not a class set.
using Roster = std::shared_ptr<const std::vector<Pupil>>;

/// One entry of `sheets`, or one row of its table, with all that it inherits.
struct Sheet {
    Position at;
    bool sound = true;      ///< False if an error was reported in it.
    std::size_t entry = 0;  ///< Its place in `sheets`, which the rows of a table share.

    Setting<std::string> title;
    Setting<std::string> instructions;
    Setting<std::string> chapter;
    Setting<int> mazes;
    Setting<int> pages{1};
    Setting<Roster> roster;
    Setting<std::string> group;  ///< Empty for the whole roster.
    Setting<std::string> week;
    Setting<std::string> date;
    std::optional<Days> day;  ///< By which its pupils' leaving dates are judged.
    ClassSet class_set = ClassSet::own;
    Setting<std::shared_ptr<const Theme>> theme;  ///< Null for none.
    bool has_keys = true;

    MazeSettings maze;
    PageSetup page;
    Look look;
    Tunings tunings;

    /// Empty unless it is a class set.
    std::span<const Pupil> pupils() const { return *roster ? std::span(**roster) : std::span<const Pupil>(); }
    /// True if the pupil is sure to have left before its day.
    bool is_too_late_for(const Pupil& pupil) const;
    /// Those of them who are in its group, and have not left.
    std::vector<const Pupil*> takers() const;
    /// True if its pupils have copies of the same mazes. They cannot where those are made of their names.
    bool shares_mazes() const;
    /// For each pupil, if it has a roster.
    std::size_t mazes_each() const;
    bool is_for_children() const { return *theme && (*theme)->has_heroes; }

    /// The line that decides how many mazes it has.
    Position counted_at() const { return mazes.at.or_else(pages.at).or_else(roster.at).or_else(at); }
};

enum class Answers { back, next_page, separate, none };

enum class Order { by_sheet, by_pupil, by_week };

/// In a class set, whether something runs through the whole pack, or through each pupil's own part of it.
enum class Within { pack, pupil };

enum class Binding { left, right, by_language };

/// What a page of contents lists.
enum class Listing { all, chapters };

using Words = std::map<Label, Setting<std::string>>;

struct Language {
    std::string code;
    std::string names;  ///< In English and in itself, with spaces between.
    bool right_to_left = false;
    Words words;
};

/// What holds for the pack as a whole.
struct Pack {
    Position at;
    Setting<std::string> title;
    Setting<std::string> author;
    Setting<std::string> subtitle;
    Setting<std::string> copyright;
    Setting<std::string> isbn;
    Setting<std::string> sheet_title;
    Setting<std::string> seed{"1"};
    Setting<Answers> answers{Answers::back};
    std::vector<Setting<Reroll>> reroll;
    std::vector<Setting<std::string>> avoid;
    Language language;
    Words own_words;  ///< These win over the language's.
    Order order = Order::by_sheet;
    Within unique_within = Within::pack;
    Within number_within = Within::pack;

    std::vector<Setting<FrontEntry>> front_matter;
    std::vector<Insert> inserts;
    std::vector<Setting<OwnPage>> back_matter;
    Listing contents = Listing::all;
    std::optional<CoverSettings> cover;
    Binding binding = Binding::left;
    Setting<bool> bleed;
    Setting<std::optional<Printer>> printer;
    Setting<Stock> stock{Stock::white};
    Setting<bool> booklet;
    bool blank_backs = false;
    bool duplex = false;
    bool facing_pages = false;
    bool running_heads = false;
    bool cross_references = false;
    bool answers_opening = false;
    Setting<bool> mix_keys;
    bool marking = false;
    std::map<std::string, Illustration> picture_files;  ///< By the paths that PictureNames have.

    const Setting<std::string>& word(Label label) const;
    /// A sheet's heading, with its blanks not yet filled in.
    const Setting<std::string>& title_pattern(const Sheet& sheet) const;
    /// Where `front_matter` lists the page, if it does.
    Position listed_at(FrontPage page) const;
    std::vector<const OwnPage*> own_pages() const;
    bool is_bound_on_the_right() const {
        return binding == Binding::by_language ? language.right_to_left : binding == Binding::right;
    }
    bool prints_black_only() const { return *printer && !takes_colour(*stock); }
};

struct Manifest {
    Pack pack;
    std::vector<Sheet> sheets;
};

}  // namespace mazepress
