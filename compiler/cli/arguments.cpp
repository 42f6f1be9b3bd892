#include "compiler/cli/arguments.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>

#include "compiler/cli/posix/disk.hpp"
#include "compiler/foundation/words/numbers.hpp"

namespace mazepress {
namespace {

namespace po = boost::program_options;

std::vector<po::option> split_into_options(const std::vector<std::string>& words) {
    po::options_description known;
    Names names;
    for (const OptionInfo& option : all_options()) {
        const std::string spelling =
            option.letter ? fmt::format("{},{}", option.name, option.letter) : std::string(option.name);
        known.add_options()(spelling.c_str(), new po::untyped_value(option.value.empty()));
        names.push_back(option.name);
    }
    try {
        // An abbreviation would stop working as soon as a second option began the same way.
        return po::command_line_parser(words)
            .options(known)
            .style(po::command_line_style::unix_style & ~po::command_line_style::allow_guessing)
            .run()
            .options;
    } catch (const po::unknown_option& unknown) {
        const std::string typed = unknown.get_option_name();
        const std::string bare = typed.substr(std::min(typed.find_first_not_of('-'), typed.size()));
        throw UsageError("unknown-option"_msg(typed, closest(bare, names)));
    } catch (const po::error& error) {
        throw UsageError("wrong-command-line"_msg(error.what()));
    }
}

void take_operands(Arguments& arguments, std::vector<std::string> operands) {
    Names names;
    for (const CommandInfo& command : all_commands()) names.push_back(command.name);

    if (operands.empty()) return;
    const std::string first = operands.front();
    if (first == "help" && !Disk().exists(first)) {
        arguments.options[Option::help];
        operands.erase(operands.begin());
        return take_operands(arguments, std::move(operands));
    }
    if (const auto named = std::ranges::find(all_commands(), first, &CommandInfo::name);
        named != all_commands().end()) {
        arguments.command = named->id;
        arguments.command_was_named = true;
        operands.erase(operands.begin());
    } else if (first != "-" && first.find_first_of("./") == std::string::npos && !Disk().exists(first)) {
        throw UsageError("unknown-command"_msg(first, suggestion(first, names)));
    }
    const CommandInfo& command = info_of(arguments.command);
    for (; command.operand == Operand::word && operands.size() > 1; operands.erase(operands.begin() + 1))
        operands[0] += " " + operands[1];
    const std::size_t most = command.operand == Operand::none ? 0 : 1;
    if (operands.size() > most) throw UsageError("too-many-arguments"_msg(operands[most], command.name));
    if (!operands.empty()) arguments.operand = operands.front();
}

void check_option(const Arguments& arguments, const OptionInfo& option,
                  const std::vector<std::string>& values) {
    if (!option.belongs_to(arguments.command))
        throw UsageError("option-of-another-command"_msg(info_of(arguments.command).name, option.name,
                                                         option.command_names()));
    if (values.size() > 1 && !option.repeats()) throw UsageError("option-given-twice"_msg(option.name));
    for (const std::string& value : values) {
        if (value.empty()) throw UsageError("option-without-value"_msg(option.name));
        if (option.id == Option::set && (value.find('=') == std::string::npos || value.starts_with('=')))
            throw UsageError("set-without-value"_msg(value));
    }
}

}  // namespace

std::optional<std::string> Arguments::value(Option option) const {
    const auto found = options.find(option);
    return found == options.end() ? std::nullopt : std::optional(found->second.front());
}

std::optional<int> Arguments::number(Option option, int least, int most) const {
    const auto typed = value(option);
    if (!typed) return std::nullopt;
    const auto parsed = parse_whole(*typed);
    if (!parsed || *parsed < least || *parsed > most)
        throw UsageError("option-out-of-range"_msg(info_of(option).name, least, most, *typed));
    return parsed;
}

Arguments parse_arguments(const std::vector<std::string>& words) {
    Arguments arguments;
    std::vector<std::string> operands;
    for (const po::option& option : split_into_options(words)) {
        const auto known = std::ranges::find(all_options(), option.string_key, &OptionInfo::name);
        std::vector<std::string>& values =
            known == all_options().end() ? operands : arguments.options[known->id];
        values.insert(values.end(), option.value.begin(), option.value.end());
    }
    take_operands(arguments, std::move(operands));
    if (arguments.has(Option::help)) return arguments;
    for (const auto& [option, values] : arguments.options) check_option(arguments, info_of(option), values);
    return arguments;
}

}  // namespace mazepress
