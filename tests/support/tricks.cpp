#include "tests/support/tricks.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <regex>
#include <vector>

namespace mazepress::testing {
namespace {

using nlohmann::json;

/// How large something looks. Two looks are compared number by number, from the left.
using Look = std::vector<double>;

/// The numbers in a label in British English. A fraction is one number, and pence are hundredths.
Look size_of(const std::string& label) {
    static const std::regex number(
        R"((-|−|− )?(?:(\d+) (?=\d+/))?(\d+(?:,\d{3})*(?:\.\d+)?)(?:/(\d+))?(p\b)?)");
    Look look;
    for (std::sregex_iterator found(label.begin(), label.end(), number), end; found != end; ++found) {
        const auto part = [&](std::size_t group, double otherwise) {
            std::string digits = found->str(group);
            std::erase(digits, ',');
            return digits.empty() ? otherwise : std::stod(digits);
        };
        const double amount = (part(2, 0) + part(3, 0) / part(4, 1)) / ((*found)[5].matched ? 100 : 1);
        look.push_back((*found)[1].matched ? -amount : amount);
    }
    return look;
}

struct Way {
    Look size;
    Look length;
    Look times_on_board;
    Look from_finish;
    bool is_right;
};

/// The chance of the right way, for a child who picks any of the ways whose look has this place in order.
double chance_at(const std::vector<Way>& ways, Look Way::*look, std::size_t place) {
    std::vector<Look> looks;
    looks.reserve(ways.size());
    for (const Way& way : ways) looks.push_back(way.*look);
    std::ranges::sort(looks);
    const Way& right = *std::ranges::find(ways, true, &Way::is_right);
    return right.*look == looks[place] ? 1 / static_cast<double>(std::ranges::count(looks, looks[place])) : 0;
}

/// Calls `visit` with the ways on from each box of the route.
void for_each_fork(const json& maze, const std::function<void(const std::vector<Way>&)>& visit) {
    const json& boxes = maze["boxes"];
    std::map<std::string, double> counts;
    for (const json& box : boxes) {
        for (const json& path : box["paths"]) ++counts[path["label"]];
    }
    const auto from_finish = [&](std::size_t box) {
        const auto along = [&](std::size_t axis) {
            return boxes[box]["box_mm"][axis].get<double>() - boxes.back()["box_mm"][axis].get<double>();
        };
        return std::round(std::hypot(along(0), along(1)));
    };
    std::size_t here = 0;
    std::size_t behind = 0;
    for (const json& answer : maze["answers"]) {
        std::vector<Way> ways;
        std::size_t next = 0;
        for (const json& path : boxes[here]["paths"]) {
            if (path["to"] == behind) continue;
            const std::string label = path["label"];
            ways.push_back({size_of(label),
                            {static_cast<double>(label.size())},
                            {counts[label]},
                            {from_finish(path["to"])},
                            path["label"] == answer});
            if (ways.back().is_right) next = path["to"];
        }
        visit(ways);
        behind = here;
        here = next;
    }
}

}  // namespace

std::map<std::string, double> gains_of_tricks(const json& report) {
    std::map<std::string, double> gains;
    int forks = 0;
    for (const json& maze : report["mazes"]) {
        for_each_fork(maze, [&](const std::vector<Way>& ways) {
            ++forks;
            const std::size_t last = ways.size() - 1;
            const auto attempt = [&](const char* trick, Look Way::*look, std::size_t place) {
                gains[trick] += chance_at(ways, look, place) - 1 / static_cast<double>(ways.size());
            };
            attempt("largest label", &Way::size, last);
            attempt("smallest label", &Way::size, 0);
            attempt("middle label", &Way::size, ways.size() / 2);
            attempt("longest label", &Way::length, last);
            attempt("shortest label", &Way::length, 0);
            attempt("commonest label", &Way::times_on_board, last);
            attempt("rarest label", &Way::times_on_board, 0);
            attempt("heading for the finish", &Way::from_finish, 0);
            attempt("heading away from the finish", &Way::from_finish, last);
        });
    }
    for (auto& [trick, gain] : gains) gain *= 100.0 / forks;
    return gains;
}

}  // namespace mazepress::testing
