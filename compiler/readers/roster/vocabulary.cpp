#include "compiler/readers/roster/vocabulary.hpp"

#include <algorithm>

#include "compiler/foundation/inputs/built_in.hpp"
#include "compiler/foundation/unicode/unicode.hpp"
#include "compiler/readers/yaml/tree.hpp"

namespace mazepress {
namespace {

using WordLists = std::vector<std::vector<std::string>>;

/// The file's lists, in the order of `names`, which is that of their enum.
WordLists read_lists(std::string_view file, const Names& names,
                     std::string (*compared_as)(std::string_view)) {
    const Source source(Source::Origin::built_in, std::string(file),
                        find_built_in(Shelf::rosters, file)->text);
    Diagnostics diagnostics;
    const YamlTree tree = parse_yaml(source, diagnostics);
    WordLists lists(names.size());
    for (const Entry& entry : entries_of(*tree.root, diagnostics)) {
        std::vector<std::string>& list =
            lists.at(static_cast<std::size_t>(std::ranges::find(names, entry.name) - names.begin()));
        for (const Node* word : entry.value->items) list.push_back(compared_as(word->text));
    }
    return lists;
}

template <class Kind>
std::optional<Kind> list_that_holds(const WordLists& lists, const std::string& word) {
    for (std::size_t list = 0; list < lists.size(); ++list) {
        if (std::ranges::find(lists[list], word) != lists[list].end()) return static_cast<Kind>(list);
    }
    return std::nullopt;
}

/// Frozen with the headings that it is compared to.
std::string seed_spelling(std::string_view cell) {
    std::string key = fold_case(cell);
    if (const std::size_t at = key.find("’"); at != std::string::npos) key.erase(at, 3);
    std::erase_if(
        key, [](char letter) { return std::string_view(" _-.:'*").find(letter) != std::string_view::npos; });
    return key;
}

}  // namespace

std::optional<Heading> heading_of(std::string_view cell) {
    static const WordLists lists = read_lists("headings",
                                              {"whole_name",
                                               "name",
                                               "surname_first",
                                               "preferred_given",
                                               "preferred_family",
                                               "pupils_given",
                                               "given",
                                               "legal_given",
                                               "pupils_family",
                                               "family",
                                               "legal_family",
                                               "particle",
                                               "second_family",
                                               "id",
                                               "user_id",
                                               "staff_id",
                                               "role",
                                               "status",
                                               "difficulty",
                                               "age"},
                                              bare_letters);
    // Google adds "[Required]" to a heading.
    const auto heading =
        list_that_holds<Heading>(lists, bare_letters(cell.substr(0, cell.find_first_of("(["))));
    return cell.find('(') != std::string_view::npos && heading < Heading::id ? std::nullopt : heading;
}

bool heads_names(std::string_view cell) {
    return heading_of(cell).value_or(Heading::id) < Heading::id;
}

std::optional<SeedHeading> seed_heading_of(std::string_view cell) {
    static const WordLists lists =
        read_lists("seed-headings", {"whole", "first", "particle", "last", "id"}, seed_spelling);
    const auto heading = list_that_holds<SeedHeading>(lists, seed_spelling(cell.substr(0, cell.find('('))));
    return cell.find('(') != std::string_view::npos && heading != SeedHeading::id ? std::nullopt : heading;
}

bool is_group_heading(std::string_view cell) {
    static const WordLists lists = read_lists("other-headings", {"group"}, bare_letters);
    return std::ranges::count(lists.front(), bare_letters(cell.substr(0, cell.find('(')))) > 0;
}

const std::vector<std::string>& words_for(NotPupil sign) {
    static const WordLists lists = read_lists(
        "not-pupils",
        {"roles", "statuses", "names", "name_parts", "cells", "last_before_names", "sections", "titles"},
        bare_letters);
    return lists[static_cast<std::size_t>(sign)];
}

bool is_listed(NotPupil sign, std::string_view cell) {
    return std::ranges::count(words_for(sign), bare_letters(cell)) > 0;
}

bool is_listed(EnrolmentWord word, std::string_view cell) {
    static const WordLists lists =
        read_lists("enrolment",
                   {"role_headings", "pupils", "staff", "status_headings", "current", "also_current", "gone",
                    "gone_by_number", "on_roll_headings", "leaving_headings", "affirmative", "negative"},
                   bare_letters);
    return std::ranges::count(lists[static_cast<std::size_t>(word)], bare_letters(cell)) > 0;
}

}  // namespace mazepress
