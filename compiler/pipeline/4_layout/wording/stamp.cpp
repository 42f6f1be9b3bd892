#include <fmt/format.h>

#include "compiler/foundation/unicode/unicode.hpp"
#include "compiler/foundation/words/blanks.hpp"
#include "compiler/foundation/words/words.hpp"
#include "compiler/model/activity/rude_words.hpp"
#include "compiler/model/plan/flow_traits.hpp"
#include "compiler/pipeline/4_layout/wording/phrases.hpp"
#include "compiler/readers/yaml/tree.hpp"

namespace mazepress {
namespace {

constexpr std::size_t longest_printed_seed = 120;

bool has_unseen(std::string_view text) {
    for (std::size_t at = 0; at < text.size();) {
        if (is_unseen(static_cast<char32_t>(next_character(text, at)))) return true;
    }
    return false;
}

/// True if it can be read off the page, and YAML takes it without quotes.
bool reads_back(std::string_view text) {
    const auto holds = [&](std::string_view part) { return text.find(part) != std::string_view::npos; };
    return text.find_first_of("!\"#%&'*,>?@[]`{|}:- ") != 0 && !text.ends_with(' ') && !text.ends_with(':') &&
           !holds("  ") && !holds(": ") && !holds(" #") && !holds("·") && to_nfc(text) == text &&
           !has_unseen(text);
}

std::string printed_seed(const PlannedMaze& maze) {
    const bool is_plain = reads_back(maze.seed) && maze.seed.size() <= longest_printed_seed;
    if (is_plain && !maze.seed_is_private) return maze.seed;
    const std::u16string seed = to_utf16(maze.seed);
    const Lots lots = lots_of(seed, maze.recipe);
    return polite_twin_seed(stem_of(seed, maze.recipe), maze.language) + seed_ending(lots.twist, lots.level);
}

std::string printed_outline(const Outline& outline) {
    if (outline.text.empty()) return reads_back(outline.name) ? outline.name : in_yaml_quotes(outline.name);
    // Between braces, more signs mean something.
    const bool is_plain =
        reads_back(outline.text) && outline.text.find_first_of(",[]{}?:") == std::string::npos;
    return fmt::format("{{text: {}}}", is_plain ? outline.text : in_yaml_quotes(outline.text));
}

}  // namespace

Phrase stamp_of(const Pack& pack, const CarvedMaze& carved) {
    const PlannedMaze& maze = carved.plan;
    const Position at = maze.pupil ? maze.pupil->at : maze.sheet->maze.seed.at.or_else(pack.seed.at);
    // Each setting must read as it is typed, whichever way the line runs.
    const auto as_typed = [&](std::string_view part) {
        return pack.language.right_to_left || has_right_to_left(part) ? fmt::format("\u2066{}\u2069", part)
                                                                      : std::string(part);
    };
    std::string text = fill_in(*pack.word(label::seed), {{"seed", as_typed(printed_seed(maze))}});
    const auto add = [&](std::string_view part) { text.append(list_dot).append(as_typed(part)); };
    if (carved.plate.board) {
        add("grid " + describe(maze.grid.size));
        add(carved.plate.stamp);
        return {std::move(text), at};
    }
    add(fmt::format("{} {}", maze.grid.shape->name, describe(maze.grid.size)));
    if (const auto& outline = maze.grid.outline) {
        add("outline " + printed_outline(*outline));
        const FontChoice& font = **maze.letter_font;
        if (!outline->text.empty() && font != FontChoice()) add("heading_font " + font.name);
        const bool is_smooth = maze.grid.is_smooth();
        if (!maze.grid.shape->tiling && !maze.grid.flow && (is_smooth || maze.sheet->maze.edge.given()))
            add(is_smooth ? "edge smooth" : "edge cells");
    }
    for (const auto& [key, value] : settings_for(maze.grid.flow))
        add(fmt::format("{} {}", key, key != "artwork" || reads_back(value) ? value : in_yaml_quotes(value)));
    add(maze.recipe.algorithm->name);
    if (maze.recipe.braid) add(fmt::format("braid {}%", decimal(maze.recipe.braid.as_percent())));
    if (maze.recipe.weave) add(fmt::format("weave {}%", decimal(maze.recipe.weave.as_percent())));
    add(name_of(maze.recipe.entrance));
    if (maze.recipe.lie) {
        const std::string& scene = maze.tale->scene.name;
        add("scene " + (reads_back(scene) ? scene : in_yaml_quotes(scene)));
    }
    if (!carved.plate.stamp.empty()) add(carved.plate.stamp);
    return {std::move(text), at};
}

}  // namespace mazepress
