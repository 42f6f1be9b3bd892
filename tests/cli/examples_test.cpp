// Holds the manual to the program: its examples build, and its links lead somewhere.
#include <cctype>
#include <filesystem>
#include <regex>
#include <set>
#include <stdexcept>

#include "tests/support/scratch.hpp"

namespace mazepress::testing {
namespace {

namespace fs = std::filesystem;

/// A Markdown file of the manual, parted into its prose and its fenced blocks.
struct ManualPage {
    struct Block {
        std::string language;
        std::string text;
    };

    fs::path path;
    std::vector<std::string> prose;
    std::vector<Block> blocks;
};

ManualPage read_manual_page(const Scratch& scratch, const fs::path& path) {
    constexpr std::string_view fence = "```";
    ManualPage page{path, {}, {}};
    bool in_block = false;
    for (const std::string& line : lines_of(scratch.read(path))) {
        if (const std::size_t at = line.find(fence); at != std::string::npos) {
            in_block = !in_block;
            if (in_block) page.blocks.push_back({line.substr(at + fence.size()), ""});
        } else if (in_block) {
            page.blocks.back().text += line + "\n";
        } else {
            page.prose.push_back(line);
        }
    }
    return page;
}

std::vector<ManualPage> whole_manual(const Scratch& scratch) {
    std::vector<ManualPage> pages{read_manual_page(scratch, SOURCE_FOLDER "/README.md")};
    for (const auto& entry : fs::recursive_directory_iterator(SOURCE_FOLDER "/docs")) {
        if (entry.path().extension() == ".md") pages.push_back(read_manual_page(scratch, entry.path()));
    }
    return pages;
}

/// The targets of the page's links and pictures, but for those on the web.
std::vector<std::string> links_in(const ManualPage& page) {
    const std::regex link(R"(\]\((?!https?:)([^)]+)\))");
    std::vector<std::string> targets;
    for (const std::string& line : page.prose) {
        targets.insert(targets.end(), std::sregex_token_iterator(line.begin(), line.end(), link, 1), {});
    }
    return targets;
}

/// The anchors that GitHub gives to the page's headings: "## 2. Add your class" has "2-add-your-class".
std::set<std::string> anchors_in(const ManualPage& page) {
    std::set<std::string> anchors;
    for (const std::string& line : page.prose) {
        if (!line.starts_with('#')) continue;
        std::string anchor;
        for (const unsigned char letter : line.substr(line.find(' ') + 1)) {
            if (letter == ' ' || letter == '-') anchor += '-';
            if (std::isalnum(letter) != 0 || letter == '_') anchor += static_cast<char>(std::tolower(letter));
        }
        anchors.insert(anchor);
    }
    return anchors;
}

std::string block_of_guide(const Scratch& scratch, const std::string& guide, std::string_view language) {
    for (const auto& block : read_manual_page(scratch, SOURCE_FOLDER "/docs/guides/" + guide).blocks) {
        if (block.language == language) return block.text;
    }
    throw std::runtime_error(fmt::format("{} has no {} block", guide, language));
}

void expect_sound_example(const Scratch& scratch, const std::string& manifest) {
    BOOST_TEST(has("\n" + scratch.read(manifest), "\nversion: 2\n"));
    BOOST_TEST(has(
        scratch.output_of(fmt::format("mazepress {} --strict -o out.pdf; qpdf --check out.pdf", manifest)),
        "No syntax or stream encoding errors"));
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(examples_tests, Scratch)

BOOST_AUTO_TEST_CASE(every_sample_and_starter_has_version_2_and_builds_under_strict) {
    // house-style.yaml is a template, which wet-play.yaml uses.
    for (const std::string& manifest : lines_of(output_of(R"sh(
        cp -r "$SOURCE"/samples/. .
        for starter in "$SOURCE"/templates/starters/*; do name=$(basename "$starter" .yaml); mazepress init "$name" -o "starter-$name.yaml"; done
        ls *.yaml | grep -vx house-style.yaml)sh"))) {
        BOOST_TEST_CONTEXT(manifest) expect_sound_example(*this, manifest);
    }
}

BOOST_AUTO_TEST_CASE(every_manifest_in_the_manual_has_version_2_and_builds_under_strict) {
    output_of(R"(cp -r "$SOURCE"/samples/. .)");
    int examples = 0;
    for (const ManualPage& page : whole_manual(*this)) {
        for (const auto& [language, text] : page.blocks) {
            if (language != "yaml") continue;
            ++examples;
            write("example.yaml", text);
            BOOST_TEST_CONTEXT(page.path << "\n" << text) expect_sound_example(*this, "example.yaml");
        }
    }
    BOOST_TEST(examples > 0);
}

BOOST_AUTO_TEST_CASE(every_link_leads_somewhere_and_every_page_and_picture_is_linked) {
    std::set<fs::path> linked;
    for (const ManualPage& page : whole_manual(*this)) {
        for (const std::string& link : links_in(page)) {
            const std::size_t hash = link.find('#');
            const fs::path file =
                hash == 0 ? page.path : (page.path.parent_path() / link.substr(0, hash)).lexically_normal();
            const bool is_found = fs::exists(file) &&
                                  (hash == std::string::npos ||
                                   anchors_in(read_manual_page(*this, file)).contains(link.substr(hash + 1)));
            BOOST_TEST(is_found, page.path << " links to " << link);
            if (file != page.path) linked.insert(file);
        }
    }
    for (const auto& entry : fs::recursive_directory_iterator(SOURCE_FOLDER "/docs")) {
        if (entry.path().extension() == ".md" || entry.path().extension() == ".png")
            BOOST_TEST(linked.contains(entry.path()), "nothing links to " << entry.path());
    }
}

BOOST_AUTO_TEST_CASE(every_page_that_the_source_names_exists) {
    const std::vector<std::string> named = lines_of(output_of(R"sh(cd "$SOURCE"
        grep -rhoIE --exclude-dir=node_modules 'docs/[a-z/-]+\.md' compiler core samples templates tests | sort -u)sh"));
    BOOST_TEST(!named.empty());
    for (const std::string& page : named) BOOST_TEST(fs::exists(SOURCE_FOLDER "/" + page), page);
}

BOOST_AUTO_TEST_CASE(the_makefile_of_the_guide_rebuilds_only_what_changed) {
    write("Makefile", block_of_guide(*this, "makefile.md", "make"));
    const auto rebuilt_after = [&](const std::string& change) {
        return output_of(change + "\nmake | awk '/^mazepress build/ {print $3}' | sort");
    };
    BOOST_TEST(rebuilt_after(block_of_guide(*this, "makefile.md", "sh")) ==
               "packs/puzzles.yaml\npacks/stories.yaml\n");
    BOOST_TEST(rebuilt_after("") == "");
    BOOST_TEST(rebuilt_after("echo Ada > packs/class.csv; echo 'roster: class.csv' >> packs/stories.yaml") ==
               "packs/stories.yaml\n");
    BOOST_TEST(rebuilt_after("echo Ben >> packs/class.csv") == "packs/stories.yaml\n");
    BOOST_TEST(rebuilt_after("mazepress lock packs/puzzles.yaml") == "packs/puzzles.yaml\n");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace mazepress::testing
