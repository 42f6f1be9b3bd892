#include "compiler/output/pdf/pdf.hpp"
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

BOOST_AUTO_TEST_SUITE_END()
}  // namespace mazepress::testing
