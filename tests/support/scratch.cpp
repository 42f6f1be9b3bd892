#include "tests/support/scratch.hpp"

#include <sys/wait.h>

#include <csignal>
#include <filesystem>
#include <fstream>
#include <sstream>

namespace mazepress::testing {
namespace {

namespace fs = std::filesystem;

boost::test_tools::assertion_result verdict(bool passed, const std::string& explanation) {
    boost::test_tools::assertion_result result(passed);
    result.message() << explanation;
    return result;
}

/// True for the status of a crash, a timeout, a missing program or a sanitizer's report (see .ci/sanitize).
/// The tests send SIGINT and SIGTERM on purpose.
bool is_mishap(int status) {
    constexpr int wrong_command_line = 2;
    constexpr int killed_by = 128;
    return status > wrong_command_line && status != killed_by + SIGINT && status != killed_by + SIGTERM;
}

}  // namespace

Scratch::Scratch() : folder_((fs::temp_directory_path() / "mazepress-test-XXXXXX").string()) {
    BOOST_REQUIRE(mkdtemp(folder_.data()) != nullptr);
    fs::create_directory(folder_ + "/work");
}

Scratch::~Scratch() {
    std::error_code ignored;
    fs::remove_all(folder_, ignored);
}

std::string Scratch::path_to(const std::string& name) const {
    return fs::path(folder_) / "work" / name;
}

void Scratch::write(const std::string& name, std::string_view bytes) const {
    const fs::path path = path_to(name);
    fs::create_directories(path.parent_path());
    std::ofstream(path, std::ios::binary) << bytes;
}

std::string Scratch::read(const std::string& name) const {
    const std::ifstream file(path_to(name), std::ios::binary);
    BOOST_REQUIRE_MESSAGE(file.good(), "there is no file " << name);
    std::ostringstream bytes;
    bytes << file.rdbuf();
    return bytes.str();
}

bool Scratch::exists(const std::string& name) const {
    return fs::exists(path_to(name));
}

Outcome Scratch::run(const std::string& script) const {
    write("../script", fmt::format("export PATH='{}':$PATH SOURCE='{}'\nunset SOURCE_DATE_EPOCH NO_COLOR "
                                   "MAKEFLAGS\nset -o pipefail\n{}\n",
                                   BUILD_FOLDER, SOURCE_FOLDER, script));
    const int status = std::system(
        fmt::format("cd '{}/work' && bash ../script </dev/null >../out 2>../err", folder_).c_str());
    Outcome outcome{WEXITSTATUS(status), read("../out"), read("../err")};
    BOOST_TEST(!is_mishap(outcome.status), script << "\nended with " << outcome.status << ":\n"
                                                  << outcome.err);
    // These are the only trace of a program whose status the script has dropped.
    for (const char* report :
         {"Sanitizer", "runtime error:", "Segmentation fault", "Aborted", "command not found"})
        BOOST_TEST(lacks(outcome.err, report));
    return outcome;
}

std::string Scratch::output_of(const std::string& script) const {
    const Outcome outcome = run("set -e\n" + script);
    BOOST_REQUIRE_MESSAGE(outcome.status == 0, script << "\nended with " << outcome.status << ":\n"
                                                      << outcome.err << outcome.out.substr(0, 2000));
    return outcome.out;
}

std::string Scratch::said_by(const std::string& script) const {
    const Outcome outcome = run("set -e\n" + script);
    BOOST_TEST((outcome.status != 0) == static_cast<bool>(has(outcome.err, "error: ")),
               script << "\nended with " << outcome.status << ":\n"
                      << outcome.err);
    return outcome.err;
}

int Scratch::count_lines(const std::string& script, std::string_view grep_arguments) const {
    return std::stoi(output_of(
        fmt::format("({}) > ../lines\ngrep -acE {} ../lines || test $? = 1", script, grep_arguments)));
}

double Scratch::pixels_unlike(std::string_view one, std::string_view other, double fuzz_percent) const {
    // compare would stretch the edge of the smaller picture, and find no fault in a page that is missing.
    const std::vector<std::string> sizes =
        lines_of(output_of(fmt::format("identify -ping -format '%wx%h\\n' '{}' '{}'", one, other)));
    BOOST_TEST(sizes.at(0) == sizes.at(1),
               one << " is " << sizes[0] << " and " << other << " is " << sizes[1]);
    // compare exits with 1 for a difference, and with 2 for a failure.
    return std::stod(output_of(fmt::format("compare -metric AE -fuzz {}% '{}' '{}' null: 2>&1 || test $? = 1",
                                           fuzz_percent, one, other)));
}

Json Scratch::build(std::string_view manifest, std::string_view options) const {
    write("m.yaml", manifest);
    return Json::parse(output_of(fmt::format("mazepress build m.yaml --report - {}", options)));
}

Json Scratch::check(std::string_view manifest, std::string_view options) const {
    write("m.yaml", manifest);
    return Json::parse(output_of(fmt::format("mazepress check m.yaml --json {}", options)));
}

std::string Scratch::refusal(std::string_view manifest, std::string_view options) const {
    write("m.yaml", manifest);
    const Outcome outcome = run(fmt::format("mazepress build m.yaml -o refused.pdf {}", options));
    BOOST_TEST(outcome.status == 1, "status " << outcome.status << " for:\n"
                                              << manifest.substr(0, 500) << "\n"
                                              << outcome.err);
    BOOST_TEST(!exists("refused.pdf"));
    return outcome.err;
}

std::string Scratch::page_text(int page, const std::string& pdf) const {
    return output_of(fmt::format("pdftotext -f {0} -l {0} {1} -", page, pdf));
}

boost::test_tools::assertion_result has(std::string_view text, std::string_view part) {
    const bool found = text.find(part) != std::string_view::npos;
    return verdict(found, found ? "" : fmt::format("'{}' is not in:\n{}", part, text.substr(0, 3000)));
}

boost::test_tools::assertion_result lacks(std::string_view text, std::string_view part) {
    const bool found = text.find(part) != std::string_view::npos;
    return verdict(!found, found ? fmt::format("'{}' is in:\n{}", part, text.substr(0, 3000)) : "");
}

std::vector<std::string> lines_of(const std::string& text) {
    std::vector<std::string> lines;
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line);) lines.push_back(line);
    return lines;
}

Json each(const Json& report, const char* field) {
    Json values = Json::array();
    for (const Json& maze : report.at("mazes")) values.push_back(maze.value(field, Json()));
    return values;
}

boost::test_tools::assertion_result equals(const Json& found, std::string_view expected) {
    return verdict(found == Json::parse(expected), fmt::format("{} is not {}", found.dump(), expected));
}

}  // namespace mazepress::testing
