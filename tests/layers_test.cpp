// Holds the source to the design that docs/architecture.md describes.
#include <algorithm>
#include <filesystem>
#include <map>
#include <regex>
#include <set>

#include "tests/support/scratch.hpp"

namespace mazepress::testing {
namespace {

constexpr const char* any_activity = "compiler/activities/*";
constexpr const char* registry = "compiler/activities/registry.cpp";

std::string folder_of(const std::string& path) {
    return std::filesystem::path(path).parent_path().string();
}

/// The number of the stage that a path is in, or 0 if it is in none.
int stage_of(const std::string& path) {
    static const std::regex numbered(R"(^compiler/pipeline/(\d+)_)");
    std::smatch number;
    return std::regex_search(path, number, numbered) ? std::stoi(number[1]) : 0;
}

/// The library that a header in angle brackets belongs to.
/// It is empty for the parts of the standard library that do not reach outside the program.
std::string library_of(const std::string& header) {
    static const std::vector<std::pair<std::regex, std::string>> libraries{
        {std::regex("fmt/.*"), "fmt"},
        {std::regex("unicode/.*"), "ICU"},
        {std::regex("hb.*"), "HarfBuzz"},
        {std::regex("freetype/.*"), "FreeType"},
        {std::regex("polyclipping/.*"), "Clipper"},
        {std::regex("png.h"), "libpng"},
        {std::regex("jpeglib.h|jerror.h"), "libjpeg"},
        {std::regex("libexif/.*"), "libexif"},
        {std::regex("lcms2.h"), "lcms2"},
        {std::regex("gumbo.h"), "Gumbo"},
        {std::regex("expat.h"), "Expat"},
        {std::regex("podofo/.*"), "PoDoFo"},
        {std::regex("libdeflate.h"), "libdeflate"},
        {std::regex("boost/.*"), "Boost"},
        {std::regex("cairo.h"), "Cairo"},
        {std::regex("yaml-cpp/.*"), "yaml-cpp"},
        {std::regex("csv.h"), "libcsv"},
        {std::regex("minizip/.*"), "minizip"},
        {std::regex("pugixml.hpp"), "pugixml"},
        {std::regex("qrcodegen/.*"), "qrcodegen"},
        {std::regex("nlohmann/.*"), "nlohmann-json"},
        {std::regex("fontconfig/.*"), "fontconfig"},
        {std::regex("emscripten/.*"), "Emscripten"},
        {std::regex("unistd.h|fcntl.h|poll.h|sys/.*|csignal|cstdio|thread|fstream|iostream"), "POSIX"}};
    for (const auto& [pattern, library] : libraries) {
        if (std::regex_match(header, pattern)) return library;
    }
    return header.find_first_of("./") == std::string::npos ? "" : header;
}

/// The table of folders in docs/architecture.md, and what each file of the source includes.
struct Layers : Scratch {
    struct Row {
        std::string folder;
        std::string libraries;
    };
    struct Includes {
        std::set<std::string> own;
        std::set<std::string> of_libraries;
    };

    Layers() {
        const std::regex row(R"(\| `((core|compiler)/[a-z0-9_/*]*)/` \|.*\|(.*)\|)");
        for (const std::string& line : lines_of(read(SOURCE_FOLDER "/docs/architecture.md"))) {
            if (std::smatch cells; std::regex_match(line, cells, row)) rows.push_back({cells[1], cells[3]});
        }
        for (const std::string& line : lines_of(grep("'^#include' core compiler"))) {
            const std::size_t start = line.find_first_of("\"<") + 1;
            Includes& includes = files[line.substr(0, line.find(':'))];
            (line.at(start - 1) == '"' ? includes.own : includes.of_libraries)
                .insert(line.substr(start, line.find_first_of("\">", start) - start));
        }
        BOOST_REQUIRE(files.contains(registry));
    }

    /// The lines of C++ that match. The folders, which start from the top of the project, must exist.
    std::string grep(std::string_view arguments) const {
        return output_of(fmt::format(
            "cd \"$SOURCE\"; grep -rE --exclude-dir=node_modules --include='*pp' {} || test $? = 1",
            arguments));
    }

    /// The row of a file's folder. The activities share one.
    const Row& row_of(const std::string& file) const {
        auto row = std::ranges::find(rows, folder_of(file), &Row::folder);
        if (row == rows.end()) row = std::ranges::find(rows, folder_of(folder_of(file)) + "/*", &Row::folder);
        BOOST_TEST_REQUIRE((row != rows.end()),
                           "the folder of " << file << " is not in docs/architecture.md");
        return *row;
    }

    /// All of our headers that a file includes, directly or not.
    std::set<std::string> reach_of(const std::string& file) const {
        std::set<std::string> reached;
        for (std::vector<std::string> pending{file}; !pending.empty();) {
            const auto next = files.find(pending.back());
            pending.pop_back();
            if (next == files.end()) continue;
            for (const std::string& header : next->second.own) {
                if (reached.insert(header).second) pending.push_back(header);
            }
        }
        return reached;
    }

    std::vector<Row> rows;
    std::map<std::string, Includes> files;
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(layers_tests, Layers)

BOOST_AUTO_TEST_CASE(each_folder_includes_only_those_above_it_and_its_own_libraries) {
    std::set<const Row*> used;
    for (const auto& [file, includes] : files) {
        const Row& row = row_of(file);
        used.insert(&row);
        const bool is_in_core = file.starts_with("core/");
        for (const std::string& header : includes.own) {
            BOOST_TEST((&row_of(header) <= &row && (!is_in_core || header.starts_with("core/"))),
                       file << " includes " << header);
        }
        for (const std::string& header : includes.of_libraries) {
            if (header == "cstdio" && includes.of_libraries.contains("jpeglib.h"))
                continue;  // libjpeg needs it.
            const std::string library = library_of(header);
            BOOST_TEST((has(row.libraries, library) || (library == "fmt" && !is_in_core)),
                       file << " includes " << header);
        }
    }
    for (const Row& row : rows) BOOST_TEST(used.contains(&row), row.folder << " has no source");
}

/// With the test above, this keeps each stage from including a later one.
BOOST_AUTO_TEST_CASE(the_table_has_the_stages_in_the_order_of_their_numbers) {
    int last = 0;
    for (const Row& row : rows) {
        const int stage = stage_of(row.folder);
        if (stage == 0) continue;
        BOOST_TEST((stage == last || stage == last + 1), row.folder << " follows stage " << last);
        last = stage;
    }
    BOOST_TEST(last > 0);
}

BOOST_AUTO_TEST_CASE(the_writers_cannot_see_a_maze) {
    const std::regex knows_no_maze(
        "^(core/(arithmetic|geometry)|compiler/(foundation|graphics|readers/pdf|pipeline/6_write))/");
    BOOST_REQUIRE(files.contains("compiler/pipeline/6_write/pdf/pdf.cpp"));
    for (const auto& [file, includes] : files) {
        if (!std::regex_search(file, knows_no_maze)) continue;
        for (const std::string& header : includes.own)
            BOOST_TEST(std::regex_search(header, knows_no_maze), file << " includes " << header);
    }
}

BOOST_AUTO_TEST_CASE(only_the_registry_includes_an_activity) {
    std::set<std::string> activities;
    std::set<std::string> registered;
    for (const auto& [file, includes] : files) {
        if (row_of(file).folder == any_activity) activities.insert(folder_of(file));
        for (const std::string& header : includes.own) {
            if (row_of(header).folder != any_activity || folder_of(header) == folder_of(file)) continue;
            BOOST_TEST(file == registry, file << " includes " << header);
            registered.insert(folder_of(header));
        }
    }
    BOOST_TEST(!activities.empty());
    for (const std::string& activity : activities)
        BOOST_TEST(registered.contains(activity), activity << " is not in the registry");
}

BOOST_AUTO_TEST_CASE(layout_and_the_later_stages_reach_neither_an_activity_nor_the_registry) {
    const int layout = stage_of("compiler/pipeline/4_layout");
    for (const auto& [file, includes] : files) {
        if (stage_of(file) < layout) continue;
        for (const std::string& header : reach_of(file))
            BOOST_TEST(!header.starts_with("compiler/activities/"), file << " reaches " << header);
    }
}

BOOST_AUTO_TEST_CASE(each_heavy_library_is_behind_one_file) {
    for (const char* header : {"<podofo/", "<yaml-cpp/", "<cairo.h>", "<csv.h>", "<minizip/", "<png.h>",
                               "<jpeglib.h>", "<fontconfig/", "<boost/program_options/"}) {
        BOOST_TEST(output_of(fmt::format(
                       "grep -rl --exclude-dir=node_modules '#include {}' \"$SOURCE\"/compiler | wc -l",
                       header)) == "1\n",
                   header);
    }
    BOOST_TEST(run("grep -rE '(const|reinterpret)_cast' \"$SOURCE\"/compiler/{readers,pipeline/6_write}/pdf")
                   .status == 1);
}

/// Words and looks may improve from one release to the next, and the code that decides a maze may not. An
/// activity's sizing and making are frozen too, but share a folder with its words, so only the fingerprints
/// hold them.
BOOST_AUTO_TEST_CASE(frozen_logic_words_nothing_and_reads_no_look) {
    const std::string frozen = "compiler/pipeline/{2_expand/frozen,3_select}";
    BOOST_TEST(grep(R"(-n 'fmt::|"_msg|Problem[({]|[.>](note|warning|error)\(|[.>]look\b|\bLook\b' )" +
                    frozen) == "");
    BOOST_TEST(grep("-n '// .*Frozen' --exclude-dir={frozen,3_select} compiler/pipeline") == "");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace mazepress::testing
