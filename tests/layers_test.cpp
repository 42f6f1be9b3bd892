#include <filesystem>
#include <map>
#include <regex>
#include <set>

#include "tests/support/scratch.hpp"

namespace mazepress::testing {
namespace {

/// A row of the table in docs/architecture.md.
struct FolderRule {
    std::size_t rank;
    std::string libraries;
};

std::map<std::string, FolderRule> folder_rules(const Scratch& scratch) {
    const std::regex row(R"(\| `((core|compiler)/[a-z0-9_/]*)/` \|.*\|(.*)\|)");
    std::map<std::string, FolderRule> rules;
    for (const std::string& line : lines_of(scratch.read(SOURCE_FOLDER "/docs/architecture.md"))) {
        if (std::smatch cells; std::regex_match(line, cells, row))
            rules.emplace(cells[1], FolderRule{rules.size(), cells[3]});
    }
    return rules;
}

std::string folder_of(const std::string& file) {
    return std::filesystem::path(file).parent_path().string();
}

/// Empty for the parts of the standard library that do not reach outside the program.
std::string library_of(const std::string& header) {
    static const std::vector<std::pair<std::regex, std::string>> libraries{
        {std::regex("fmt/.*"), "fmt"},
        {std::regex("unicode/.*"), "ICU"},
        {std::regex("hb.*"), "HarfBuzz"},
        {std::regex("freetype/.*"), "FreeType"},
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

}  // namespace

BOOST_FIXTURE_TEST_SUITE(layers_tests, Scratch)

BOOST_AUTO_TEST_CASE(each_folder_includes_only_what_the_manual_allows) {
    const std::map<std::string, FolderRule> rules = folder_rules(*this);
    const std::regex include(R"(([^:]*):#include (["<])([^">]*).*)");
    std::set<std::string> folders;
    for (const std::string& line : lines_of(output_of("cd \"$SOURCE\"; grep -r --exclude-dir=node_modules "
                                                      "--include='*pp' '^#include' core compiler"))) {
        std::smatch parts;
        BOOST_REQUIRE(std::regex_match(line, parts, include));
        const std::string folder = *folders.insert(folder_of(parts[1])).first;
        BOOST_TEST_REQUIRE(rules.contains(folder), folder << " is not in docs/architecture.md");
        const bool in_core = folder.starts_with("core");
        if (parts[2] == "\"") {
            const auto used = rules.find(folder_of(parts[3]));
            BOOST_TEST((used != rules.end() && used->second.rank <= rules.at(folder).rank &&
                        (!in_core || used->first.starts_with("core"))),
                       line);
        } else if (const std::string library = library_of(parts[3]); library != "fmt" || in_core) {
            BOOST_TEST(has(rules.at(folder).libraries, library), line);
        }
    }
    BOOST_TEST(folders.size() == rules.size());
    for (const auto& [folder, rule] : rules) {
        const bool knows_mazes =
            folder.starts_with("core") && folder != "core/arithmetic" && folder != "core/geometry";
        if (folder.starts_with("compiler/pipeline/6_write"))
            BOOST_TEST(rule.rank < rules.at("core/grid").rank, folder);
        if (knows_mazes) BOOST_TEST(rule.rank >= rules.at("core/grid").rank, folder);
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
    BOOST_TEST(
        run("grep -rE '(const|reinterpret)_cast' \"$SOURCE\"/compiler/pipeline/6_write/pdf/podofo").status ==
        1);
}

BOOST_AUTO_TEST_CASE(frozen_logic_words_nothing_and_reads_no_look) {
    const Outcome found =
        run(R"(grep -rnE 'fmt::|Problem[({]|[.>]look\b' "$SOURCE"/compiler/pipeline/3_select)");
    BOOST_TEST(found.status == 1, found.out);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace mazepress::testing
