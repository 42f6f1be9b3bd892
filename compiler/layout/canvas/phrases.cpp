#include "compiler/layout/canvas/phrases.hpp"

#include <fmt/format.h>

#include "compiler/layout/canvas/ornaments.hpp"
#include "compiler/unicode/unicode.hpp"
#include "compiler/words/blanks.hpp"
#include "compiler/words/words.hpp"

namespace mazepress {
namespace {

const Phrase& title_pattern_of(const Pack& pack, const PlannedMaze& maze) {
    return maze.cast.title ? *maze.cast.title : pack.title_pattern(*maze.sheet);
}

/// Where a page's mazes share a phrase, its blanks list them all.
Phrase filled_for(Mazes mazes, const Phrase& pattern) {
    if (pattern->find('{') == std::string::npos) return pattern;
    std::string numbers;
    std::string words;
    for (const PlannedMaze* maze : mazes) {
        numbers.append(numbers.empty() ? "" : ", ").append(std::to_string(maze->number));
        const std::string word = isolated(*maze->kind->describe().answer);
        if (word != words) words.append(words.empty() ? "" : ", ").append(word);
    }
    const Phrase pupil = pupil_of(*mazes.front());
    std::string text =
        fill_in(*pattern, {{"n", numbers}, {"word", words.empty() ? "{word}" : words}, {"name", *pupil}});
    if (!has_blank(*pattern, "name")) return {std::move(text), pattern.at};
    // A name from another script must not turn the whole line round.
    const Direction own = direction_of(fill_in(*pattern, {{"n", ""}, {"word", ""}, {"name", ""}}));
    if (own == Direction::right_to_left && direction_of(text) != own) text.insert(0, "\u200F");
    return {std::move(text), pupil.at};
}

}  // namespace

Phrase numbered_word(const Pack& pack, Label label, std::size_t number) {
    const Phrase& pattern = pack.word(label);
    return {fill_in(*pattern, {{"n", std::to_string(number)}}), pattern.at};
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
    return has_maze_blank(*pack.title) ? Phrase{} : pack.title;
}

bool title_has_number(const Pack& pack, const PlannedMaze& maze) {
    return has_blank(*title_pattern_of(pack, maze), "n");
}

Phrase title_of(const Pack& pack, const PlannedMaze& maze) {
    return title_of(pack, std::array{&maze});
}

Phrase title_of(const Pack& pack, Mazes mazes) {
    return filled_for(mazes, title_pattern_of(pack, *mazes.front()));
}

Phrase pupil_of(const PlannedMaze& maze) {
    return maze.pupil ? Phrase{isolated(maze.pupil->name), maze.pupil->at} : Phrase{};
}

Phrase pupil_unless_in_title(const Pack& pack, const PlannedMaze& maze) {
    return has_blank(*title_pattern_of(pack, maze), "name") ? Phrase{} : pupil_of(maze);
}

Phrase instructions_of(const Pack& pack, Mazes mazes) {
    const PlannedMaze& maze = *mazes.front();
    const Sheet& sheet = *maze.sheet;
    const Description& puzzle = maze.kind->describe();
    if (sheet.instructions.given() || !puzzle.rule) return filled_for(mazes, sheet.instructions);
    std::vector<Blank> blanks;
    blanks.reserve(puzzle.rule_blanks.size());
    for (const auto& [name, text] : puzzle.rule_blanks) blanks.push_back({name, text});
    return {fill_in(*pack.word(*puzzle.rule), blanks), pack.word(*puzzle.rule).at};
}

Phrase sentence_of(const PlannedMaze& maze) {
    const bool has_other_words = maze.sheet->instructions.given() || maze.kind->describe().rule;
    return maze.cast.sentence && !has_other_words ? filled_for(std::array{&maze}, *maze.cast.sentence)
                                                  : Phrase{};
}

Phrase number_of(const Pack& pack, const PlannedMaze& maze) {
    return title_has_number(pack, maze) ? title_of(pack, maze)
                                        : numbered_word(pack, Label::maze, maze.number);
}

Phrase full_name_of(const Pack& pack, const PlannedMaze& maze) {
    const Phrase number =
        title_has_number(pack, maze) ? Phrase{} : numbered_word(pack, Label::maze, maze.number);
    return dotted({pupil_unless_in_title(pack, maze), number, title_of(pack, maze)});
}

Phrase rating_of(const Pack& pack, const CarvedMaze& maze) {
    if (*maze.plan.sheet->look.rating != Rating::level || maze.plan.pupil) return {};
    return numbered_word(pack, Label::rating,
                         static_cast<std::size_t>(std::clamp((maze.level.value() + 50) / 100, 1, 10)));
}

int stars_of(const CarvedMaze& maze) {
    if (*maze.plan.sheet->look.rating != Rating::stars || maze.plan.pupil) return 0;
    return std::clamp((maze.level.value() + 150) / 200, 1, most_stars);
}

Phrase route_note_of(const Pack& pack, const CarvedMaze& maze) {
    return dotted({numbered_word(pack, Label::route_length, maze.figures.route),
                   pack.word(maze.figures.has_loops() ? Label::shortest_route : Label::only_route)});
}

}  // namespace mazepress
