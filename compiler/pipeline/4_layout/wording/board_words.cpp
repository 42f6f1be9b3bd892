#include "compiler/pipeline/4_layout/wording/board_words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <functional>
#include <map>
#include <utility>

#include "compiler/foundation/typed/diagrams.hpp"
#include "compiler/foundation/typed/maths.hpp"
#include "compiler/foundation/unicode/unicode.hpp"
#include "compiler/graphics/text/paragraph.hpp"
#include "compiler/readers/illustration/library.hpp"

namespace mazepress {
namespace {

/// A sum must keep its order in a line that runs from the right.
std::string kept_in_order(const std::string& text, bool is_among_right_to_left) {
    return is_among_right_to_left && !has_right_to_left(text) ? fmt::format("\u2066{}\u2069", text) : text;
}

/// "1/2 + 1/3 → 2/5". A diagram cannot be shown in a line of type, so its right answer stands for it.
std::string wrong_turn_at(const Board& board, const Board::Way& way, const Language& language) {
    const std::string& question = board.boxes[way.from].question;
    const std::vector<Diagram> diagrams = read_diagrams(question).diagrams;
    const bool is_drawn =
        !diagrams.empty() && (diagrams.size() > 1 || diagrams.front().kind != Diagram::Kind::picture);
    return kept_in_order(in_plain_type(is_drawn ? board.answer_to(way.from) : question, language) + " → " +
                             in_plain_type(way.label, language),
                         has_right_to_left(way.mistake));
}

/// A mixed number must not break across two lines.
std::string unbroken(std::string text) {
    constexpr std::size_t longest = 12;
    for (std::size_t at = 0;
         count_characters(text) <= longest && (at = text.find(' ', at)) != std::string::npos;)
        text.replace(at, 1, "\u00A0");
    return text;
}

/// A to Z, and then AA.
std::string letter_of_mistake(std::size_t place) {
    constexpr std::size_t letters = 26;
    return std::string(place / letters + 1, static_cast<char>('A' + place % letters));
}

}  // namespace

std::string in_plain_type(std::string_view text, const Language& language) {
    if (text.find_first_of("(\n\xE2\xF0") == std::string_view::npos) return in_one_line(text);
    const Pictured pictured = read_diagrams(text, [](std::string_view name) { return !name.empty(); });
    if (pictured.diagrams.size() != 1 || pictured.diagrams.front().kind != Diagram::Kind::picture)
        return in_one_line(single_spaced(text));
    const std::string& name = pictured.diagrams.front().texts.front();
    const LibraryPicture* picture = picture_called(name);
    std::string noun = name;
    if (picture) noun = language.code == "en" ? usual_word_for(*picture) : noun_in(language.code, *picture);
    return single_spaced(in_one_line(pictured.above) + " [" + noun + "] " + in_one_line(pictured.below));
}

std::string answers_on(const Board& board, const Language& language) {
    return MistakeList({}, language).answers_and_wrong_turns(board, language);
}

std::string wrong_turns_on(const Board& board, const Language& language) {
    std::vector<std::pair<std::string_view, std::string>> labels_by_mistake;
    for (const std::size_t box : board.forks()) {
        for (const Board::Way* way : board.wrong_turns_at(box)) {
            if (way->mistake.empty()) continue;
            auto found =
                std::ranges::find(labels_by_mistake, way->mistake, [](const auto& one) { return one.first; });
            if (found == labels_by_mistake.end()) found = labels_by_mistake.emplace(found, way->mistake, "");
            // A dot between sums would read as a times sign.
            if (const std::string turn = wrong_turn_at(board, *way, language);
                !has_part(found->second + ';', turn + ';'))
                found->second.append(found->second.empty() ? "" : ";  ").append(turn);
        }
    }
    std::string lines;
    for (const auto& [mistake, labels] : labels_by_mistake)
        lines.append(lines.empty() ? "" : "\n").append(with_capital(mistake)).append(": ").append(labels);
    return lines;
}

MistakeList::MistakeList(const std::vector<const Board*>& boards, const Language& language) {
    std::map<std::string, int> counts;
    for (const Board* board : boards) {
        for (const std::size_t box : board->forks()) {
            for (const Board::Way* way : board->wrong_turns_at(box)) {
                if (way->mistake.empty() || counts[way->mistake]++ > 0) continue;
                mistakes_.push_back({"", way->mistake, wrong_turn_at(*board, *way, language)});
            }
        }
    }
    std::ranges::stable_sort(mistakes_, std::greater(), [&](const Mistake& one) { return counts[one.what]; });
    for (std::size_t place = 0; place < mistakes_.size(); ++place)
        mistakes_[place].letter = letter_of_mistake(place);
}

std::string MistakeList::answers_and_wrong_turns(const Board& board, const Language& language) const {
    const bool is_from_the_right = language.right_to_left;
    std::string line = is_from_the_right ? "\u200F" : "";
    for (const std::size_t box : board.forks()) {
        std::string turns;
        for (const Board::Way* way : board.wrong_turns_at(box)) {
            const auto mistake = std::ranges::find(mistakes_, way->mistake, &Mistake::what);
            if (mistake != mistakes_.end())
                turns.append(turns.empty() ? " (" : ", ")
                    .append(unbroken(in_plain_type(way->label, language)))
                    .append("\u00A0")
                    .append(mistake->letter);
        }
        const std::string answer =
            unbroken(in_plain_type(board.answer_to(box), language)) + turns + (turns.empty() ? "" : ")");
        line.append(box == 0 ? "" : list_dot)
            .append(is_from_the_right ? kept_in_order(answer, true) : isolated(answer));
    }
    return line;
}

}  // namespace mazepress
