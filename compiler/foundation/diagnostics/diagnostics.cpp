#include "compiler/foundation/diagnostics/diagnostics.hpp"

#include <algorithm>

namespace mazepress {

std::string_view name_of(Severity severity) {
    if (severity == Severity::error) return "error";
    return severity == Severity::warning ? "warning" : "note";
}

void Diagnostics::add(Diagnostic diagnostic) {
    if (diagnostic.severity == Severity::error) ++errors_raised_;
    if (const auto place = places_.find({diagnostic.at.source, diagnostic.at.offset, diagnostic.at.length});
        place != places_.end())
        diagnostic.message += " (" + place->second + ")";
    if (seen_.emplace(diagnostic.at.source, diagnostic.at.offset, diagnostic.message).second) {
        all_.push_back(std::move(diagnostic));
    }
}

void Diagnostics::error(Position at, std::string message, std::string hint) {
    add({Severity::error, at, std::move(message), std::move(hint)});
}

void Diagnostics::warning(Position at, std::string message, std::string hint) {
    add({Severity::warning, at, std::move(message), std::move(hint)});
}

void Diagnostics::note(Position at, std::string message, std::string hint) {
    add({Severity::note, at, std::move(message), std::move(hint)});
}

void Diagnostics::add_errors_of(const Diagnostics& other) {
    for (const Diagnostic& diagnostic : other.all_) {
        if (diagnostic.severity == Severity::error) add(diagnostic);
    }
}

std::size_t Diagnostics::count(Severity severity) const {
    return static_cast<std::size_t>(std::ranges::count(all_, severity, &Diagnostic::severity));
}

std::vector<Diagnostic> Diagnostics::sorted() const {
    std::map<const Source*, std::size_t> rank;
    for (const Diagnostic& diagnostic : all_) rank.emplace(diagnostic.at.source, rank.size());
    std::vector<Diagnostic> result = all_;
    std::ranges::stable_sort(
        result, {}, [&](const Diagnostic& one) { return std::pair(rank[one.at.source], one.at.offset); });
    return result;
}

}  // namespace mazepress
