#include "compiler/layout/canvas/phrases.hpp"

#include <fmt/format.h>

#include "compiler/words/blanks.hpp"
#include "compiler/words/words.hpp"

namespace mazepress {
namespace {

constexpr std::string_view left_to_right_mark = "\u200E";
constexpr std::string_view right_to_left_mark = "\u200F";

Phrase filled_for(const PlannedMaze& maze, const Phrase& pattern) {
    const std::string& answer = *maze.kind->describe().answer;
    const std::string_view word = answer.empty() ? "{word}" : std::string_view(answer);
    const auto filled = [&](std::string_view name) {
        return fill_in(*pattern, {{"n", std::to_string(maze.number)}, {"word", word}, {"name", name}});
    };
    if (!maze.pupil || !has_blank(*pattern, "name")) return {filled(""), pattern.at};
    // A name from another script must not turn the whole line round.
    const std::string text = filled(maze.pupil->name);
    const Direction own = direction_of(filled(""));
    const std::string_view mark = own == Direction::left_to_right ? left_to_right_mark : right_to_left_mark;
    return {direction_of(text) == own ? text : std::string(mark) + text, maze.pupil->at};
}

}  // namespace

Phrase numbered_word(const Pack& pack, Label label, std::size_t number) {
    const Phrase& pattern = pack.word(label);
    return {fill_in(*pattern, {{"n", std::to_string(number)}}), pattern.at};
}

std::string unmarked(const Phrase& phrase) {
    const bool marked = phrase->starts_with(left_to_right_mark) || phrase->starts_with(right_to_left_mark);
    return phrase->substr(marked ? left_to_right_mark.size() : 0);
}

Phrase dotted(std::initializer_list<Phrase> phrases) {
    Phrase whole;
    for (const Phrase& phrase : phrases) {
        if (phrase->empty()) continue;
        whole.value.append(whole->empty() ? "" : list_dot).append(*phrase);
        whole.at = whole.at.or_else(phrase.at);
    }
    return whole;
}

Phrase stacked(Phrase phrase) {
    for (std::size_t at = 0; (at = phrase->find(list_dot, at)) != std::string::npos;) {
        phrase.value.replace(at, list_dot.size(), "\n");
    }
    return phrase;
}

Phrase name_of(const Pack& pack) {
    return has_blank(*pack.title, "n") || has_blank(*pack.title, "name") ? Phrase{} : pack.title;
}

bool title_has_number(const Pack& pack, const Sheet& sheet) {
    return has_blank(*pack.title_pattern(sheet), "n");
}

Phrase title_of(const Pack& pack, const PlannedMaze& maze) {
    return filled_for(maze, pack.title_pattern(*maze.sheet));
}

Phrase pupil_of(const PlannedMaze& maze) {
    return maze.pupil ? Phrase{maze.pupil->name, maze.pupil->at} : Phrase{};
}

Phrase pupil_unless_in_title(const Pack& pack, const PlannedMaze& maze) {
    return has_blank(*pack.title_pattern(*maze.sheet), "name") ? Phrase{} : pupil_of(maze);
}

Phrase instructions_of(const Pack& pack, const PlannedMaze& maze) {
    const Sheet& sheet = *maze.sheet;
    const Description& puzzle = maze.kind->describe();
    if (sheet.instructions.given() || !puzzle.rule) return filled_for(maze, sheet.instructions);
    std::vector<Blank> blanks;
    blanks.reserve(puzzle.rule_blanks.size());
    for (const auto& [name, text] : puzzle.rule_blanks) blanks.push_back({name, text});
    return {fill_in(*pack.word(*puzzle.rule), blanks), pack.word(*puzzle.rule).at};
}

Phrase number_of(const Pack& pack, const PlannedMaze& maze) {
    return title_has_number(pack, *maze.sheet) ? title_of(pack, maze)
                                               : numbered_word(pack, Label::maze, maze.number);
}

Phrase full_name_of(const Pack& pack, const PlannedMaze& maze) {
    const Phrase number =
        title_has_number(pack, *maze.sheet) ? Phrase{} : numbered_word(pack, Label::maze, maze.number);
    return dotted({pupil_unless_in_title(pack, maze), number, title_of(pack, maze)});
}

Phrase stamp_of(const Pack& pack, const PlannedMaze& maze) {
    // Each setting must read as it is typed, whichever way the line runs.
    const auto as_typed = [&](std::string_view part) {
        return pack.language.right_to_left ? fmt::format("\u2066{}\u2069", part) : std::string(part);
    };
    std::string text = fill_in(*pack.word(Label::seed), {{"seed", as_typed(maze.seed)}});
    const auto add = [&](std::string_view part) { text.append(list_dot).append(as_typed(part)); };
    add(fmt::format("{} {}", maze.grid.shape->name, describe(maze.grid.size)));
    if (const auto& outline = maze.grid.outline) {
        add(outline->text.empty() ? "outline " + outline->name
                                  : fmt::format("outline {{text: {}}}", outline->text));
    }
    add(maze.recipe.algorithm->name);
    if (maze.recipe.braid) add(fmt::format("braid {}%", decimal(maze.recipe.braid.as_percent())));
    if (maze.recipe.weave) add(fmt::format("weave {}%", decimal(maze.recipe.weave.as_percent())));
    add(name_of(maze.recipe.entrance));
    return {std::move(text), maze.pupil ? maze.pupil->at : maze.sheet->maze.seed.at.or_else(pack.seed.at)};
}

Phrase rating_of(const Pack& pack, const CarvedMaze& maze) {
    if (!maze.plan.sheet->look.rating || maze.plan.pupil) return {};
    return numbered_word(pack, Label::rating,
                         static_cast<std::size_t>(std::clamp((maze.level.value() + 50) / 100, 1, 10)));
}

Phrase route_note_of(const Pack& pack, const CarvedMaze& maze) {
    return dotted({numbered_word(pack, Label::route_length, maze.figures.route),
                   pack.word(maze.figures.has_loops() ? Label::shortest_route : Label::only_route)});
}

}  // namespace mazepress
