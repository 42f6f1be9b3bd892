#include "tests/support/raster.hpp"

namespace mazepress::testing {
namespace {

struct OwnFont : Scratch {
    std::string font(const char* pattern) const {
        return output_of(fmt::format("cat \"$(fc-match -f '%{{file}}' '{}')\"", pattern));
    }

    /// Where a table starts in a font file.
    static std::size_t table(const std::string& file, const char* tag) {
        std::size_t offset = 0;
        for (const char byte : file.substr(file.find(tag) + 8, 4))
            offset = offset << 8 | static_cast<unsigned char>(byte);
        return offset;
    }
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(fonts_tests, OwnFont)

BOOST_AUTO_TEST_CASE(a_font_that_forbids_subsetting_is_embedded_whole) {
    for (const char* pattern : {"DejaVu Serif", "Cantarell:fontformat=CFF"}) {
        std::string file = font(pattern);
        write("own.ttf", file);
        build("seed: 1\ntitle: Quiz\nfont: own.ttf");
        const Raster subset = render(*this, 1);
        file[table(file, "OS/2") + 8] = 1;
        write("own.ttf", file);
        build("seed: 1\ntitle: Quiz\nfont: own.ttf");
        BOOST_TEST(output_of("pdffonts m.pdf | tail -n +3 | awk '{print $(NF-4), $(NF-3)}'") == "yes no\n");
        BOOST_TEST(
            std::stoul(output_of("mutool extract m.pdf >/dev/null 2>&1; cat font-* | wc -c; rm font-*")) >
            file.size() / 3);
        BOOST_TEST(render(*this, 1).stray_share(subset) == 0);
    }
}

BOOST_AUTO_TEST_CASE(check_and_build_agree_on_a_damaged_font) {
    const std::string whole = font("DejaVu Serif");
    write("m.yaml", "seed: 1\nfont: own.ttf");
    for (const std::size_t size :
         {std::size_t{100}, table(whole, "glyf") + 500, whole.size() / 2, table(whole, "loca") + 10}) {
        write("own.ttf", whole.substr(0, size));
        for (const char* command : {"check", "build"}) {
            const Outcome outcome = run(fmt::format("mazepress {} m.yaml", command));
            BOOST_TEST(outcome.status == 1);
            BOOST_TEST(has(outcome.err, "'own.ttf' is "), size);
        }
    }
    for (const char* tag : {"head", "hhea", "maxp", "loca", "name", "post"}) {
        write("own.ttf", std::string(whole).replace(table(whole, tag), 30, 30, '\xFF'));
        BOOST_TEST(run("mazepress check m.yaml").status == run("mazepress build m.yaml").status, tag);
    }
}

BOOST_AUTO_TEST_CASE(watch_survives_a_font_that_is_overwritten) {
    write("m.yaml", "seed: 1\nfont: own.ttf\nmazes: 300");
    write("own.ttf", font("DejaVu Serif"));
    write("other.ttf", font("DejaVu Sans"));
    BOOST_TEST(has(output_of(R"(
        timeout 200 mazepress m.yaml --watch 2> log & trap "kill $!" EXIT
        await() { until eval "$1"; do kill -0 $!; sleep 0.02; done; }
        await 'grep -qs wrote log'
        for pause in 0.01 0.1 0.12 0.15 0.2 0.3; do cat other.ttf > own.ttf; sleep $pause; : > own.ttf; sleep 0.05; done
        await 'grep -qs "not a font" log'
        cat other.ttf > own.ttf; await 'grep -aq DejaVuSans m.pdf'; pdffonts m.pdf)"),
                   "DejaVuSans"));
}

BOOST_AUTO_TEST_CASE(a_reader_that_ignores_actual_text_still_finds_every_letter) {
    build("seed: 1\ntemplate: plain\nlabels: no\nanswers: none\ntitle: q\u0303 कुल");
    const std::string text = output_of(
        "qpdf --qdf m.pdf - | LC_ALL=C sed 's,/ActualText,/Other_Text,g' > plain.pdf; pdftotext -raw "
        "plain.pdf -");
    for (const char* letter : {"q", "\u0303", "क", "ु", "ल"}) BOOST_TEST(has(text, letter));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace mazepress::testing
