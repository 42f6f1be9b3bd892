#include "compiler/foundation/words/spans.hpp"

#include "compiler/foundation/words/numbers.hpp"
#include "compiler/foundation/words/words.hpp"

namespace mazepress {

std::vector<Span> spans_in(std::string text) {
    for (const std::string_view dash : {"–", " to ", ".."}) {
        for (std::size_t at = 0; (at = text.find(dash, at)) != std::string::npos;)
            text.replace(at, dash.size(), "-");
    }
    std::vector<Span> spans;
    for (const std::string_view part : split(text, ',')) {
        const std::size_t dash = part.find('-');
        const std::optional<int> first = parse_whole(trimmed(part.substr(0, dash)));
        const std::optional<int> last =
            dash == std::string_view::npos ? first : parse_whole(trimmed(part.substr(dash + 1)));
        if (!first || !last) return {};
        spans.push_back({*first, *last});
    }
    return spans;
}

std::string as_spans(const std::vector<std::size_t>& numbers) {
    std::string text;
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        const bool follows = index > 0 && numbers[index - 1] + 1 == numbers[index];
        const bool leads = index + 1 < numbers.size() && numbers[index] + 1 == numbers[index + 1];
        if (follows && leads) continue;
        if (index > 0) text += follows ? '-' : ',';
        text += std::to_string(numbers[index]);
    }
    return text;
}

}  // namespace mazepress
