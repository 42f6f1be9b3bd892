#include "compiler/cli/details.hpp"
#include "compiler/foundation/diagnostics/diagnostics.hpp"

namespace mazepress {
namespace {

enum class Role { target, prerequisite };

std::string for_make(const std::string& path, Role role) {
    // Make would take these for the end of the rule, a recipe, a continued line or an archive's member.
    if (path.find_first_of("\n\r\t;") != std::string::npos || path.ends_with('\\') || path.ends_with(')'))
        throw Problem({}, "name-unfit-for-depfile"_msg(path));
    const std::string_view special = role == Role::target ? " #:*?[%" : " #:*?[|";
    std::string text = path.starts_with('~') ? "./" : "";
    std::size_t backslashes = 0;
    for (const char letter : path) {
        if (special.find(letter) != std::string_view::npos) text.append(backslashes + 1, '\\');
        backslashes = letter == '\\' ? backslashes + 1 : 0;
        if (letter == '$') text += '$';
        // No backslash hides an equals sign, but one that a function yields is not looked at.
        text += letter == '=' ? std::string("$(strip =)") : std::string(1, letter);
    }
    return text;
}

}  // namespace

std::string write_depfile(const std::vector<std::string>& targets, const std::set<std::string>& inputs) {
    std::string rule;
    std::string empty_rules;
    for (const std::string& target : targets) {
        rule += (rule.empty() ? "" : " ") + for_make(target, Role::target);
    }
    rule += ":";
    for (const std::string& input : inputs) {
        rule += " \\\n  " + for_make(input, Role::prerequisite);
        empty_rules += "\n" + for_make(input, Role::target) + ":\n";
    }
    return rule + "\n" + empty_rules;
}

}  // namespace mazepress
