#pragma once

#include <fmt/format.h>

#include <boost/test/unit_test.hpp>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

namespace mazepress::testing {

using Json = nlohmann::json;

struct Outcome {
    int status;
    std::string out;
    std::string err;
};

/// A temporary folder in which tests run the real program. It is the fixture of most suites.
class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    /// The whole path of a file here, for code that runs in the test's own process.
    std::string path_to(const std::string& name) const;

    void write(const std::string& name, std::string_view bytes) const;
    std::string read(const std::string& name) const;
    bool exists(const std::string& name) const;

    /// Runs bash here, with the built program on its PATH and the source folder in $SOURCE. The test fails if
    /// a program crashes or is missing, or if a sanitizer reports. Any other status is for the caller to
    /// check.
    Outcome run(const std::string& script) const;

    /// Like run(), but it must succeed. Returns the standard output.
    std::string output_of(const std::string& script) const;

    /// Runs a script up to its first failure, and returns the standard error. The script must fail if that
    /// holds an error of mazepress's, and must succeed if it does not.
    std::string said_by(const std::string& script) const;

    /// How many lines of a script's output `grep -E` finds with these arguments. The script must succeed,
    /// which a pipe into grep would not show.
    int count_lines(const std::string& script, std::string_view grep_arguments) const;

    /// How many pixels of two pictures differ by more than `fuzz_percent` of the range. They must be of one
    /// size.
    double pixels_unlike(std::string_view one, std::string_view other, double fuzz_percent) const;

    /// Builds m.yaml to m.pdf, which must succeed. Returns the report.
    Json build(std::string_view manifest, std::string_view options = "") const;

    /// The report of a manifest, which must be sound.
    Json check(std::string_view manifest, std::string_view options = "") const;

    /// Builds a manifest, which must fail with status 1 and write no PDF. Returns the messages.
    std::string refusal(std::string_view manifest, std::string_view options = "") const;

    /// What poppler reads on one page of a PDF.
    std::string page_text(int page, const std::string& pdf = "m.pdf") const;

private:
    std::string folder_;
};

/// For BOOST_TEST, which shows the whole text on failure.
boost::test_tools::assertion_result has(std::string_view text, std::string_view part);
boost::test_tools::assertion_result lacks(std::string_view text, std::string_view part);

std::vector<std::string> lines_of(const std::string& text);

/// One field of each maze in a report.
Json each(const Json& report, const char* field);

/// Compares JSON values. `expected` is JSON text.
boost::test_tools::assertion_result equals(const Json& found, std::string_view expected);

}  // namespace mazepress::testing
