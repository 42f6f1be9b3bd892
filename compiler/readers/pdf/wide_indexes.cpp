#include "compiler/readers/pdf/wide_indexes.hpp"

#include <algorithm>

namespace mazepress {
namespace {

constexpr std::size_t widest_field = 4;

}  // namespace

WideIndexes::WideIndexes(std::string_view file) : original_(file) {
    constexpr std::size_t none = std::string_view::npos;
    for (std::size_t from = 0;;) {
        const std::size_t type = file.find("/XRef", from);
        const std::size_t end = file.find("stream", type);
        if (end == none) return;
        const std::size_t start = file.substr(from, type - from).rfind("obj");
        if (start != none) note({from + start, end});
        from = end;
    }
}

/// Looks for an entry such as `/W [1 8 2]`, in which each width is one digit.
void WideIndexes::note(Index index) {
    const std::string_view dictionary = original_.substr(0, index.end);
    std::size_t at = dictionary.find("/W", index.start);
    if (at == std::string_view::npos) return;
    ++at;
    std::array<std::size_t, 3> places{};
    for (std::size_t field = 0; field < places.size(); ++field) {
        at = places[field] = dictionary.find_first_not_of("[ \t\r\n", at + 1);
        if (at == std::string_view::npos || dictionary[at] < '0' || dictionary[at] > '9') return;
        index.widths[field] = static_cast<std::size_t>(dictionary[at] - '0');
    }
    if (std::ranges::max(index.widths) <= widest_field) return;
    if (changed_.empty()) changed_ = original_;
    for (const std::size_t place : places)
        changed_[place] = std::min<char>(changed_[place], '0' + widest_field);
    wide_.push_back(index);
}

std::optional<std::string> WideIndexes::narrowed(std::size_t offset, std::string_view rows) const {
    const auto index = std::ranges::lower_bound(wide_, offset, {}, &Index::end);
    if (index == wide_.end() || offset < index->start) return std::nullopt;
    std::string kept;
    while (rows.size() >= index->widths[0] + index->widths[1] + index->widths[2]) {
        for (const std::size_t width : index->widths) {
            // The high bytes come first, and in a file within our limit they are zero.
            kept += rows.substr(0, width).substr(width - std::min(width, widest_field));
            rows.remove_prefix(width);
        }
    }
    return kept;
}

}  // namespace mazepress
