#include "compiler/pipeline/4_layout/wording/phrases.hpp"

#include <fmt/format.h>

#include "compiler/foundation/unicode/unicode.hpp"
#include "compiler/foundation/words/blanks.hpp"
#include "compiler/foundation/words/numbers.hpp"
#include "compiler/foundation/words/words.hpp"
#include "compiler/pipeline/4_layout/canvas/ornaments.hpp"

namespace mazepress {
namespace {

const Phrase& title_pattern_of(const Pack& pack, const PlannedMaze& maze) {
    return maze.cast.title ? *maze.cast.title : pack.title_pattern(*maze.sheet);
}

std::vector<Blank> blanks_of(const std::vector<std::pair<std::string_view, std::string>>& texts) {
    std::vector<Blank> blanks;
    blanks.reserve(texts.size());
    for (const auto& [name, text] : texts) blanks.push_back({name, text});
    return blanks;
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
    const PlannedMaze& first = *mazes.front();
    const Sheet& sheet = *first.sheet;
    std::vector<std::pair<std::string_view, std::string>> texts{{"n", numbers},
                                                                {"word", words},
                                                                {"week", *sheet.week},
                                                                {"date", *sheet.date},
                                                                {"group", isolated(*sheet.group)}};
    if (first.pupil && sheet.group->empty()) texts.back().second = isolated(*first.pupil->group);
    // What has no value is printed as it stands, but a pupil may well have no group or no surname.
    std::erase_if(texts, [&](const auto& text) {
        return text.second.empty() && !(text.first == "group" && first.pupil);
    });
    if (first.pupil) {
        for (const Blank& name : names_of(*first.pupil)) texts.emplace_back(name.name, isolated(name.text));
    }
    std::vector<Blank> blanks = blanks_of(texts);
    std::string text = fill_in(*pattern, blanks);
    if (!first.pupil || !has_pupil_blank(*pattern)) return {std::move(text), pattern.at};
    // A name from another script must not turn the whole line round.
    for (Blank& blank : blanks) blank.text = "";
    const Direction own = direction_of(fill_in(*pattern, blanks));
    if (own == Direction::right_to_left && direction_of(text) != own) text.insert(0, "\u200F");
    return {std::move(text), first.pupil->at};
}

Phrase worded(const Pack& pack, Label label,
              const std::vector<std::pair<std::string_view, std::string>>& texts) {
    return {fill_in(*pack.word(label), blanks_of(texts)), pack.word(label).at};
}

bool tells_its_own_story(const PlannedMaze& maze) {
    const auto has_a_name = [](const Setting<PictureName>* name) { return name && (*name)->from_library; };
    return maze.kind->describe().story_rule && has_a_name(maze.cast.hero) && has_a_name(maze.cast.goal);
}

Phrase joined(std::initializer_list<Phrase> phrases, std::string_view between) {
    Phrase whole;
    for (const Phrase& phrase : phrases) {
        if (phrase->empty()) continue;
        whole.value.append(whole->empty() ? "" : between).append(*phrase);
        whole.at = whole.at.or_else(phrase.at);
    }
    return whole;
}

}  // namespace

Phrase numbered_word(const Pack& pack, Label label, std::size_t number) {
    const Phrase& pattern = pack.word(label);
    return {fill_in(*pattern, {{"n", std::to_string(number)}}), pattern.at};
}

Phrase dotted(std::initializer_list<Phrase> phrases) {
    return joined(phrases, list_dot);
}

Phrase in_lines(std::initializer_list<Phrase> phrases) {
    return joined(phrases, "\n");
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
    const Description& puzzle = maze.kind->describe();
    if (maze.sheet->instructions.given() || !puzzle.rule || puzzle.example)
        return filled_for(mazes, maze.sheet->instructions);
    return worded(pack, *puzzle.rule, puzzle.rule_blanks);
}

Phrase rule_of(const Pack& pack, const PlannedMaze& maze) {
    const Description& puzzle = maze.kind->describe();
    if (!puzzle.example) return puzzle.reminder ? pack.word(*puzzle.reminder) : Phrase{};
    if (!tells_its_own_story(maze))
        return worded(pack, puzzle.rule.value(),
                      {{"things", maze.cast.prize ? *maze.cast.prize->things : *pack.word(Label::stars)}});
    const auto noun = [&](const Setting<PictureName>* name) {
        return noun_in(pack.language.code, *(*name)->from_library);
    };
    return worded(pack, *puzzle.story_rule, {{"hero", noun(maze.cast.hero)}, {"goal", noun(maze.cast.goal)}});
}

Phrase sentence_of(const PlannedMaze& maze) {
    const Description& puzzle = maze.kind->describe();
    const bool has_other_words =
        maze.sheet->instructions.given() || (puzzle.rule && !puzzle.example) || tells_its_own_story(maze);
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

Phrase week_of(const Pack& pack, const Sheet& sheet) {
    return parse_whole(*sheet.week)
               ? Phrase{fill_in(*pack.word(Label::week), {{"n", *sheet.week}}), sheet.week.at}
               : sheet.week;
}

Phrase common_title_of(const Pack& pack, const PlannedMaze& maze) {
    const Phrase& pattern = title_pattern_of(pack, maze);
    return has_pupil_blank(*pattern) || has_blank(*pattern, "n") ? Phrase{} : title_of(pack, maze);
}

Phrase week_unless_in_title(const Pack& pack, const PlannedMaze& maze) {
    return has_blank(*title_pattern_of(pack, maze), "week") ? Phrase{} : week_of(pack, *maze.sheet);
}

Phrase key_name_of(const Pack& pack, const PlannedMaze& maze, const Phrase& group) {
    const Phrase week = week_unless_in_title(pack, maze);
    if (!maze.is_shared) return dotted({week, full_name_of(pack, maze)});
    return dotted({week, group, numbered_word(pack, Label::maze, maze.number), common_title_of(pack, maze)});
}

Phrase answer_of(const CarvedMaze& maze) {
    const Description& puzzle = maze.plan.kind->describe();
    if (puzzle.lists_answers) return {in_a_line(maze.answers), puzzle.answer.at};
    const LibraryPicture* revealed =
        puzzle.secret.empty() || puzzle.secret_is_text ? nullptr : picture_called(puzzle.secret);
    return revealed ? Phrase{noun_in(maze.plan.language, *revealed)} : puzzle.answer;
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
    const Description& puzzle = maze.plan.kind->describe();
    if (!puzzle.has_cells) return {};
    return dotted({numbered_word(pack, Label::route_length, maze.figures.route),
                   pack.word(puzzle.route_word.value_or(maze.figures.has_loops() ? Label::shortest_route
                                                                                 : Label::only_route)),
                   {puzzle.secret.empty() ? "" : fmt::format("{} {}", puzzle.name, isolated(puzzle.secret)),
                    maze.plan.sheet->maze.kinds.at}});
}

}  // namespace mazepress
