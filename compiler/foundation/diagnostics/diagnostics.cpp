#include "compiler/foundation/diagnostics/diagnostics.hpp"

#include <algorithm>

#include "compiler/foundation/diagnostics/catalogue.hpp"

namespace mazepress {

std::string_view name_of(Severity severity) {
    if (severity == Severity::error) return "error";
    return severity == Severity::warning ? "warning" : "note";
}

std::string Diagnostic::text() const {
    return text_of(with_place());
}

const char* Problem::what() const noexcept {
    try {
        if (text_.empty()) text_ = diagnostic_.text();
        return text_.c_str();
    } catch (const std::exception&) {
        return "a mistake that the catalogue cannot word";
    }
}

void Diagnostics::add(Diagnostic diagnostic) {
    if (diagnostic.severity == Severity::error) ++errors_raised_;
    if (const auto named = places_.find(stretch_of(diagnostic.at)); named != places_.end())
        diagnostic.place = named->second;
    if (seen_.emplace(diagnostic.at.source, diagnostic.at.offset, diagnostic.text()).second)
        all_.push_back(std::move(diagnostic));
}

void Diagnostics::add_errors_of(const Diagnostics& other) {
    for (const Diagnostic& diagnostic : other.all_) {
        if (diagnostic.severity == Severity::error) add(other.with_key(diagnostic));
    }
}

std::size_t Diagnostics::count(Severity severity) const {
    return static_cast<std::size_t>(std::ranges::count(all_, severity, &Diagnostic::severity));
}

std::string Diagnostics::key_at(Position at) const {
    if (!at) return "";
    const auto after = keys_.upper_bound({at.source, at.offset});
    const bool is_under_a_key = after != keys_.begin() && std::prev(after)->first.first == at.source &&
                                !at.is_whole_file() && !sheets_.contains(stretch_of(at));
    return is_under_a_key ? std::prev(after)->second : key_at(at.source->named_at());
}

Diagnostic Diagnostics::with_key(Diagnostic diagnostic) const {
    if (diagnostic.key.empty()) diagnostic.key = key_at(diagnostic.at);
    const auto argument = place_among(entry_of(diagnostic.message).parameters, "key");
    if (diagnostic.key.empty() && argument)
        diagnostic.key = canonical(std::get<std::string>(diagnostic.message.arguments[*argument].value));
    return diagnostic;
}

std::vector<Diagnostic> Diagnostics::sorted() const {
    std::map<const Source*, std::size_t> rank;
    std::vector<Diagnostic> result;
    for (const Diagnostic& diagnostic : all_) {
        rank.emplace(diagnostic.at.source, rank.size());
        result.push_back(with_key(diagnostic));
    }
    std::ranges::stable_sort(
        result, {}, [&](const Diagnostic& one) { return std::pair(rank[one.at.source], one.at.offset); });
    return result;
}

}  // namespace mazepress
