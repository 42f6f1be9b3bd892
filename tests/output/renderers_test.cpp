#include "tests/support/raster.hpp"

namespace mazepress::testing {
BOOST_FIXTURE_TEST_SUITE(renderers_tests, Scratch)

BOOST_AUTO_TEST_CASE(poppler_mupdf_and_ghostscript_draw_the_samples_alike) {
    write("scripts.yaml",
          "seed: 1\nlanguage: ar\nroster: [Ελένη, नमस्ते, שלום]\nheading_font: Cantarell\noutline: "
          "initial\ntitle: \"{name} quiz\"");
    for (const std::string& manifest : lines_of(output_of("cp -r \"$SOURCE\"/samples/. .; ls *.yaml"))) {
        const Json report = Json::parse(output_of(fmt::format("mazepress {} -o m.pdf --report -", manifest)));
        const int pages = report["pages"];
        // Our own SVG says which pages are blank: it has only its frame.
        output_of(fmt::format("rm -rf svg *.pgm; mazepress export {} --pages --format svg -o svg", manifest));
        // An odd stride meets both sides of a spread.
        std::vector<int> chosen;
        for (int page = 1; page <= pages; page += pages / 16 * 2 + 1) chosen.push_back(page);
        // MuPDF numbers its files by page, and Ghostscript in turn.
        output_of(
            fmt::format("mutool draw -q -r 100 -o mupdf-%d.pgm m.pdf {0}\n"
                        "gs -q -sDEVICE=pgmraw -r100 -dTextAlphaBits=4 -dGraphicsAlphaBits=4 "
                        "-dPDFSTOPONERROR -sPageList={0} -o gs-%d.pgm m.pdf",
                        fmt::join(chosen, ",")));
        int inked = 0;
        for (int turn = 0; const int page : chosen) {
            const Raster poppler = render(*this, page, 100);
            const Raster mupdf(read(fmt::format("mupdf-{}.pgm", page)), 100);
            const Raster ghostscript(read(fmt::format("gs-{}.pgm", ++turn)), 100);
            const bool has_ink =
                static_cast<bool>(has(read(fmt::format("svg/page-{:03}.svg", page)), "<path"));
            for (const Raster* drawn : {&poppler, &mupdf, &ghostscript}) {
                BOOST_TEST(drawn->ink().has_value() == has_ink, manifest << " page " << page);
            }
            if (!has_ink) continue;
            ++inked;
            for (const auto& [name, drawn] : {std::pair("MuPDF", &mupdf), {"Ghostscript", &ghostscript}}) {
                const double stray = poppler.stray_share(*drawn);
                BOOST_TEST(stray < 0.001, manifest << " page " << page << " in " << name << ": " << stray);
            }
        }
        BOOST_TEST(inked >= 2, manifest);
    }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace mazepress::testing
