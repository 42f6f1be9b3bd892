#include "compiler/cli/posix/host.hpp"
#include "compiler/pipeline/6_write/pdf/pdf.hpp"
#include "compiler/pipeline/compilation.hpp"
#include "tests/support/memory_files.hpp"
#include "tests/support/scratch.hpp"

namespace mazepress::testing {
namespace {

struct TwoFonts : InstalledFonts {
    std::vector<InstalledFace> list() const override {
        const auto covers = [](char32_t) { return false; };
        return {{{"Andika"}, "fonts/Regular", 0, regular_face, 0, covers},
                {{"Andika"}, "fonts/Bold", 0, bold_face, 0, covers}};
    }
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(library_tests, Scratch)

BOOST_AUTO_TEST_CASE(with_no_disk_fontconfig_or_threads_the_compiler_gives_the_programs_bytes) {
    MemoryFiles store;
    store.files = {
        {"m.yaml", "template: style.yaml\nroster: class.csv\nstart_image: rocket.png\navoid: one.yaml"},
        {"style.yaml", "seed: 1\nanswers: separate"},
        {"one.yaml", "seed: 1/ada"},
        {"class.csv", "Name\nAda\nBen"},
        {"rocket.png", read(SOURCE_FOLDER "/samples/pictures/rocket.png")}};
    for (const auto& [name, bytes] : store.files) write(name, bytes);
    for (const std::string style : {"Regular", "Bold"}) {
        store.files["fonts/" + style] =
            output_of(fmt::format("cat \"$(fc-match -f '%{{file}}' Andika:style={})\"", style));
    }
    output_of("mazepress m.yaml");

    const Compilation compiled({"m.yaml"}, {store, TwoFonts(), Workers()});
    BOOST_TEST_REQUIRE(!compiled.diagnostics.has_errors());
    BOOST_TEST(compiled.inputs.files().size() == store.files.size());
    BOOST_CHECK(write_pdf(compiled.layout.pack(), std::nullopt, Workers()) == read("m.pdf"));
    BOOST_CHECK(write_pdf(*compiled.layout.find(Part::answers), std::nullopt, Workers()) ==
                read("m-answers.pdf"));
}

BOOST_AUTO_TEST_CASE(earlier_measurements_are_used_and_change_no_result) {
    const Host host(2);
    const std::string path = path_to("m.yaml");
    const auto mazes_of = [&](const std::string& keys, Measurements* measurements) {
        write("m.yaml", "seed: s\nmazes: 6\ndifficulty: 4 to 5\n" + keys);
        const Compilation compiled({.manifest = path, .measurements = measurements}, host.platform());
        BOOST_TEST_REQUIRE(!compiled.diagnostics.has_errors());
        std::vector<std::pair<std::uint64_t, std::optional<Level>>> mazes;
        for (const CarvedMaze& maze : compiled.mazes) mazes.emplace_back(maze.fingerprint, maze.level);
        return mazes;
    };
    Measurements::Known known;
    for (const char* keys :
         {"", "title: Another", "algorithm: prim", "entrance: sides", "braid: some", "weave: some",
          "shape: hex", "puzzle: keys", "puzzle: one-way", "trail: {words: [cat]}", "outline: heart",
          "outline: star", "outline: heart\nedge: smooth", "outline: {text: B}",
          "outline: {text: B}\nheading_font: DejaVu Serif"}) {
        Measurements measurements(known);
        BOOST_TEST((mazes_of(keys, &measurements) == mazes_of(keys, nullptr)), keys);
        known.insert(measurements.used().begin(), measurements.used().end());
    }
    for (auto& [key, level] : known) level += 50;
    Measurements false_ones(known);
    BOOST_TEST((mazes_of("", &false_ones) != mazes_of("", nullptr)));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace mazepress::testing
