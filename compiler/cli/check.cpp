#include "compiler/cli/commands.hpp"
#include "compiler/cli/details.hpp"
#include "compiler/cli/posix/output_files.hpp"
#include "compiler/pipeline/report.hpp"

namespace mazepress {

ExitStatus run_check(const Arguments& arguments, Console& console) {
    const auto compiled = Job(arguments, console).compile();
    const bool sound = !compiled->diagnostics.has_errors();
    console.clear_progress();
    if (arguments.has(Option::json)) {
        write_standard_output(report_json(*compiled));
    } else if (sound) {
        write_standard_output(details_text(*compiled));
    }
    return sound ? done : failed;
}

}  // namespace mazepress
