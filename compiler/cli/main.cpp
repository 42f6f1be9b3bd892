#include <fmt/format.h>

#include <csignal>

#include "compiler/cli/commands.hpp"
#include "compiler/cli/help.hpp"
#include "compiler/manifest/keys/reference.hpp"
#include "compiler/platform/posix/output_files.hpp"

namespace mazepress {
namespace {

ExitStatus print(const std::string& text) {
    write_standard_output(text);
    return done;
}

ExitStatus run(const Arguments& arguments) {
    if (arguments.has("help")) return print(help_text(arguments.command_was_named ? arguments.command : ""));
    if (arguments.has("version")) return print(fmt::format("mazepress {}\n", program_version()));
    if (arguments.command == "schema") return print(manifest_schema());
    Console console(arguments.has("quiet"));
    if (arguments.command == "init") return run_init(arguments, console);
    if (arguments.command == "check") return run_check(arguments, console);
    if (arguments.command == "export") return run_export(arguments, console);
    return run_build(arguments, console);
}

ExitStatus give_up(const Diagnostic& diagnostic, ExitStatus status) {
    Console(false).show(diagnostic);
    return status;
}

}  // namespace
}  // namespace mazepress

int main(int count, char** words) {
    using namespace mazepress;
    // Left alone, these end the program in the middle of a write, with its temporary file still there.
    static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
    try {
        return run(parse_arguments({words + 1, words + count}));
    } catch (const UsageError& error) {
        return give_up(error.diagnostic(), misused);
    } catch (const Problem& problem) {
        return give_up(problem.diagnostic(), failed);
    } catch (const std::bad_alloc&) {
        return give_up(
            {Severity::error, {}, "there is not enough memory for this pack", "split it into smaller packs"},
            failed);
    } catch (const std::exception& error) {
        return give_up({Severity::error, {}, error.what(), ""}, failed);
    }
}
