#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "compiler/diagnostics/setting.hpp"
#include "compiler/manifest/printer.hpp"
#include "compiler/pictures/image.hpp"
#include "compiler/words/labels.hpp"
#include "core/geometry/units.hpp"
#include "core/outline/silhouette.hpp"
#include "core/puzzle/difficulty.hpp"
#include "core/shapes/shapes.hpp"

// What a manifest says, typed and checked. Lengths are in millimetres.
namespace mazepress {

inline constexpr double thinnest_line = 0.3;
/// A smaller cell gets a warning.
inline constexpr double comfortable_cell = 5;

/// "6 x 9 in".
std::string in_inches(Size size);

struct Paper {
    Size size{8.5 * inch, 11 * inch};
    std::string name = "letter";
};

enum class Orientation { as_written, portrait, landscape };

struct Margins {
    double top = inch / 2;
    double right = inch / 2;
    double bottom = inch / 2;
    double left = inch / 2;
    bool operator==(const Margins&) const = default;
};

/// A family's name, or a file's path.
struct FontChoice {
    std::string name = "Andika";
    bool is_file = false;
    auto operator<=>(const FontChoice&) const = default;
};

/// A single level is a ramp that does not rise.
struct Ramp {
    Level from = 0;
    Level to = 0;
    bool spans_pack = false;  ///< Set at the top level, it runs through all the sheets that inherit it.
};

struct Pupil {
    std::string name;
    std::string key{};  ///< Tells this pupil from all others, and goes into their seeds.
    Position at;
    Setting<Ramp> difficulty{};
    Setting<int> age{};
};

/// Null for a sheet that is not a class set.
using Roster = std::shared_ptr<const std::vector<Pupil>>;

/// What a sheet's mazes teach.
struct Trail {
    enum class Kind { words, count, items };

    /// What one maze holds along its route.
    struct Sequence {
        std::vector<std::string> items;
        Setting<std::string> answer;
    };

    Kind kind = Kind::words;
    std::vector<Sequence> sequences;  ///< A sheet's mazes take these in turn.
    std::vector<std::string> decoys;  ///< Empty for a count that makes its own.
    int first = 0;                    ///< Of a count.
    int step = 0;
};

/// With neither a silhouette nor text, it is no outline.
struct Outline {
    std::string name{};  ///< A built-in's, or a file's as it was written.
    std::shared_ptr<const Silhouette> silhouette{};
    std::string text{};
};

/// Values that a sheet's mazes take in turn. Never empty. The sheets that inherit one share it.
template <class Value>
class Cycle {
public:
    explicit Cycle(std::vector<Setting<Value>> values)
        : values_(std::make_shared<const std::vector<Setting<Value>>>(std::move(values))) {}
    explicit Cycle(Value only) : Cycle(std::vector{Setting<Value>{std::move(only)}}) {}

    const Setting<Value>& operator[](std::size_t turn) const { return (*values_)[turn % values_->size()]; }
    auto begin() const { return values_->begin(); }
    auto end() const { return values_->end(); }

private:
    std::shared_ptr<const std::vector<Setting<Value>>> values_;
};

/// One entry of `sheets`, with all that it inherits.
struct Sheet {
    Position at;
    bool sound = true;  ///< False if an error was reported in it.

    Setting<std::string> title;
    Setting<std::string> instructions;
    Setting<std::string> chapter;
    Setting<std::string> seed;  ///< Only the sheet's own.

    Setting<Paper> paper;
    Orientation orientation = Orientation::as_written;
    Setting<Margins> margin;
    double gutter = 0;
    int mazes_per_page = 1;
    Setting<int> mazes;
    Setting<int> pages{1};

    Cycle<const Shape*> shapes{&rectangle};
    Cycle<Outline> outlines{Outline{}};
    Setting<int> columns;
    Setting<int> rows;
    Setting<int> rings;
    Setting<double> cell;
    Setting<int> age;
    Cycle<const Algorithm*> algorithms{&backtracker};
    Share braid;
    Share weave;
    std::optional<Entrance> entrance;
    Setting<Ramp> difficulty;
    std::vector<Setting<int>> reroll;
    Setting<Roster> roster;
    Setting<std::shared_ptr<const Trail>> trail;

    Setting<double> wall;
    Setting<std::shared_ptr<const Image>> start_image;
    Setting<std::shared_ptr<const Image>> finish_image;
    Setting<double> min_cell{3.5};
    bool markers = true;
    bool labels = true;
    bool name_line = true;
    bool stamp = true;
    bool page_numbers = true;
    bool has_keys = true;
    bool rating = false;
    Setting<int> answers_per_page;
    Setting<FontChoice> font;
    Setting<FontChoice> heading_font;
    Setting<double> font_size{11 * point};

    Size page_size() const;
    /// Empty unless it is a class set.
    std::span<const Pupil> pupils() const { return *roster ? std::span(**roster) : std::span<const Pupil>(); }
    /// For each pupil, if it has a roster.
    std::size_t mazes_each() const;
    /// The line that decides how many mazes it has.
    Position counted_at() const { return mazes.at.or_else(pages.at).or_else(roster.at).or_else(at); }
    int keys_per_page() const { return answers_per_page.given() ? *answers_per_page : mazes_per_page; }
};

enum class Answers { back, next_page, separate, none };

enum class Order { by_sheet, by_pupil };

enum class FrontPage { title, copyright, belongs_to, instructions, contents };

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
    std::vector<Setting<int>> reroll;
    std::vector<Setting<std::string>> avoid;
    Language language;
    Words own_words;  ///< These win over the language's.
    Order order = Order::by_sheet;

    std::vector<Setting<FrontPage>> front_matter;
    Setting<std::optional<Printer>> printer;
    Stock stock = Stock::white;
    Setting<bool> booklet;
    bool blank_backs = false;
    bool duplex = false;
    bool facing_pages = false;
    bool running_heads = false;
    bool cross_references = false;
    bool answers_opening = false;

    const Setting<std::string>& word(Label label) const;
    /// A sheet's heading, with its blanks not yet filled in.
    const Setting<std::string>& title_pattern(const Sheet& sheet) const;
    /// Where `front_matter` lists the page, if it does.
    Position listed_at(FrontPage page) const;
};

struct Manifest {
    Pack pack;
    std::vector<Sheet> sheets;
};

}  // namespace mazepress
