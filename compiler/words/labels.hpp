#pragma once

#include <array>
#include <string_view>
#include <utility>

namespace mazepress {

/// What a page can say in the pack's language. Each file of templates/languages/ words them all.
enum class Label {
    answer,
    answer_on_page,
    answers,
    belongs_to,
    contents,
    copyright,
    date,
    finish,
    how_to_play,
    maze,
    maze_on_page,
    maze_range,
    name,
    only_route,
    rating,
    route_length,
    rule_checkpoints,
    rule_keys,
    rule_one_way,
    rule_path,
    rule_reveal,
    rule_which_way,
    rule_which_way_story,
    rules,
    rules_answers,
    rules_bridges,
    seed,
    shortest_route,
    stars,
    start,
    trail_count,
    trail_count_down,
    trail_items,
    trail_words
};

/// As a manifest's `words` names them.
inline constexpr auto label_names = std::to_array<std::pair<std::string_view, Label>>({
    {"answer", Label::answer},
    {"answer_on_page", Label::answer_on_page},
    {"answers", Label::answers},
    {"belongs_to", Label::belongs_to},
    {"contents", Label::contents},
    {"copyright", Label::copyright},
    {"date", Label::date},
    {"finish", Label::finish},
    {"how_to_play", Label::how_to_play},
    {"maze", Label::maze},
    {"maze_on_page", Label::maze_on_page},
    {"maze_range", Label::maze_range},
    {"name", Label::name},
    {"only_route", Label::only_route},
    {"rating", Label::rating},
    {"route_length", Label::route_length},
    {"rule_checkpoints", Label::rule_checkpoints},
    {"rule_keys", Label::rule_keys},
    {"rule_one_way", Label::rule_one_way},
    {"rule_path", Label::rule_path},
    {"rule_reveal", Label::rule_reveal},
    {"rule_which_way", Label::rule_which_way},
    {"rule_which_way_story", Label::rule_which_way_story},
    {"rules", Label::rules},
    {"rules_answers", Label::rules_answers},
    {"rules_bridges", Label::rules_bridges},
    {"seed", Label::seed},
    {"shortest_route", Label::shortest_route},
    {"stars", Label::stars},
    {"start", Label::start},
    {"trail_count", Label::trail_count},
    {"trail_count_down", Label::trail_count_down},
    {"trail_items", Label::trail_items},
    {"trail_words", Label::trail_words},
});

}  // namespace mazepress
