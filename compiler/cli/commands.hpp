#pragma once

#include "compiler/cli/job.hpp"

// Each has a file of its own. They throw a Problem if the work fails, and a UsageError if their options do
// not agree.
namespace mazepress {

ExitStatus run_build(const Arguments& arguments, Console& console);
ExitStatus run_check(const Arguments& arguments, Console& console);
ExitStatus run_export(const Arguments& arguments, Console& console);
ExitStatus run_init(const Arguments& arguments, Console& console);
ExitStatus run_lock(const Arguments& arguments, Console& console);
ExitStatus run_pictures(const Arguments& arguments, Console& console);

}  // namespace mazepress
