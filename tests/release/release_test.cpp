#include <filesystem>
#include <fstream>

#include "compiler/cli/posix/host.hpp"
#include "compiler/pipeline/compilation.hpp"
#include "tests/support/scratch.hpp"

// Each manifest in version-1/ and version-2/ stands beside a record of what its release made of it.
// A record changes only to correct a wrong result or, outside a book, to put the keys on fewer pages.
// These of version-1/ were corrected when the code for an older, worse result was deleted:
//  - class-repeats: 7 mazes had been replaced because another pupil had the same one. No pupil now moves
//    another's mazes.
//  - rerolls, sample-class, starter-class and trails: a trail now has choices, so its old marks are not
//    recorded, and 14 mazes with too few forks gave way to later seeds. Their grids and pages are the same.
namespace mazepress::testing {
namespace {

constexpr const char* version_1 = SOURCE_FOLDER "/tests/release/version-1";
constexpr const char* version_2 = SOURCE_FOLDER "/tests/release/version-2";

/// A recorded null stands for a value that may improve, such as a drawn size, but must be there. Fields may
/// be added.
void expect_kept(const Json& recorded, const Json& found, const std::string& path) {
    if (recorded.is_object() && found.is_object()) {
        for (const auto& [name, value] : recorded.items()) {
            BOOST_TEST(found.contains(name), path << " has lost " << name);
            if (found.contains(name)) expect_kept(value, found[name], fmt::format("{}/{}", path, name));
        }
    } else if (recorded.is_array() && found.is_array() && recorded.size() == found.size()) {
        for (std::size_t at = 0; at < recorded.size(); ++at) {
            expect_kept(recorded[at], found[at], fmt::format("{}/{}", path, at + 1));
        }
    } else if (!recorded.is_null()) {
        BOOST_TEST(recorded == found, path << " was " << recorded << " and is " << found);
    }
}

/// What the report does not hold: the walls themselves, and each mark with its place in tenths of a cell.
void add_ink(Json& mazes, const std::string& manifest) {
    const Host host(2);
    const Compilation compiled({manifest}, host.platform());
    for (std::size_t index = 0; index < mazes.size(); ++index) {
        const CarvedMaze& maze = compiled.mazes.at(index);
        std::string marks;
        for (const Mark& mark : maze.plate.marks) {
            marks += fmt::format("{}{}@{},{}", marks.empty() ? "" : " ", mark.text,
                                 std::lround(10 * mark.at.x), std::lround(10 * mark.at.y));
        }
        mazes[index]["walls"] = fmt::format("{:016x}", maze.fingerprint);
        mazes[index]["marks"] = marks;
    }
}

Json result_of(const Scratch& scratch, std::string_view released, const std::string& name) {
    const std::string here = fmt::format("out=$PWD; cd '{}'; mazepress", released);
    const Outcome strict = scratch.run(fmt::format("{} check {} --json --strict", here, name));
    const Outcome built = scratch.run(fmt::format("rm -f *; {} {} -o $out/out.pdf --report -", here, name));
    Json result = Json::parse(built.status == 0 ? built.out : strict.out);
    result["status"] = built.status;
    result["strict_status"] = strict.status;
    result["files"] = Json::object();
    for (const std::string& file : lines_of(scratch.output_of("ls"))) {
        result["files"][file] = std::stoi(scratch.output_of("qpdf --show-npages " + file));
    }
    add_ink(result["mazes"], fmt::format("{}/{}", released, name));
    return result;
}

/// Without what may improve: sizes on the page, the wording of messages, and a lesson's wrong items.
std::string record_of(Json result) {
    for (const char* field : {"diagnostics", "preflight"}) {
        if (result.contains(field)) result[field] = nullptr;
    }
    std::vector<std::string> mazes;
    for (Json& maze : result["mazes"]) {
        maze.erase("marks");
        for (const auto& [name, value] : maze.items()) {
            if (name.ends_with("_mm")) value = nullptr;
        }
        mazes.push_back(maze.dump());
    }
    result.erase("mazes");
    std::string text = result.dump();
    text.pop_back();
    return fmt::format("{},\"mazes\":[\n{}\n]}}\n", text, fmt::join(mazes, ",\n"));
}

void expect_all_kept(const Scratch& scratch, const char* released, std::size_t at_least) {
    const std::vector<std::string> names =
        lines_of(scratch.output_of(fmt::format("cd '{}'; ls *.yaml", released)));
    BOOST_TEST(names.size() >= at_least);
    for (const std::string& name : names) {
        const auto record = (std::filesystem::path(released) / name).replace_extension(".json");
        const Json result = result_of(scratch, released, name);
        if (std::filesystem::exists(record)) {
            expect_kept(Json::parse(scratch.read(record.string())), result, name);
        } else {
            const std::string draft = BUILD_FOLDER "/" + record.filename().string();
            std::ofstream(draft) << record_of(result);
            BOOST_ERROR(name << " has no record. To pin it, copy " << draft);
        }
    }
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(release_tests, Scratch)

BOOST_AUTO_TEST_CASE(version_1_manifests_keep_their_mazes_pages_and_reports) {
    expect_all_kept(*this, version_1, 40);
}

BOOST_AUTO_TEST_CASE(so_do_those_of_version_2) {
    expect_all_kept(*this, version_2, 14);
}

/// Each line is a status, and then the arguments that gave it.
BOOST_AUTO_TEST_CASE(released_command_lines_keep_their_exit_statuses) {
    const std::vector<std::string> lines =
        lines_of(output_of(fmt::format("cp '{}'/*.* .; cat commands.txt", version_1)));
    BOOST_TEST(lines.size() > 30U);
    for (const std::string& line : lines) {
        BOOST_TEST(run("mazepress" + line.substr(1)).status == std::stoi(line), line);
    }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace mazepress::testing
