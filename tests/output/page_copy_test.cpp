#include "compiler/diagnostics/diagnostics.hpp"
#include "compiler/output/pdf/podofo.hpp"
#include "tests/support/raster.hpp"

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#endif

namespace mazepress::testing {
namespace {

/// A PDF whose one page is a copy of another's.
std::string copy_of(const std::string& file, std::size_t page) {
    PdfObjects objects;
    const CopiedPage copied = copy_pdf_page(file, page, objects);
    const PdfRef tree = objects.reserve();
    const PdfRef content = objects.add_stream("", "/X Do");
    const PdfRef leaf = objects.add(fmt::format(
        "<</Type/Page/Parent {}/MediaBox[0 0 {} {}]/Contents {}/Resources<</XObject<</X {}>>>>>>",
        pdf_ref(tree), copied.points.width, copied.points.height, pdf_ref(content), pdf_ref(copied.form)));
    objects.set(tree, fmt::format("<</Type/Pages/Count 1/Kids[{}]>>", pdf_ref(leaf)));
    const PdfRef catalog = objects.add(fmt::format("<</Type/Catalog/Pages {}>>", pdf_ref(tree)));
    return bind_pdf(std::move(objects), catalog, {}, PdfVersion::v1_6);
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(page_copy_tests, Scratch)

BOOST_AUTO_TEST_CASE(a_copied_page_looks_and_reads_like_its_original) {
    build("seed: 1\npaper: a5\ngrid: 6x6\nmazes: 3\ntitle: Zoë {n}\nstart_image: " SOURCE_FOLDER
          "/samples/pictures/rocket.png");
    for (const char* making :
         {"cp m.pdf other.pdf", "qpdf --object-streams=generate --rotate=90 m.pdf other.pdf",
          "qpdf --linearize --rotate=180 m.pdf other.pdf", "pdftocairo -pdf m.pdf other.pdf",
          "gs -q -sDEVICE=pdfwrite -o cropped.pdf -c '[/CropBox [20 100 400 590] /PAGES pdfmark' -f m.pdf; "
          "qpdf --rotate=270 cropped.pdf other.pdf"}) {
        BOOST_TEST_CONTEXT(making) {
            output_of(making);
            write("copy.pdf", copy_of(read("other.pdf"), 1));
            const Raster original(
                output_of("qpdf --check copy.pdf > log; pdftoppm -cropbox -gray -r 100 -f 2 -l 2 other.pdf"),
                100);
            const Raster copy = render(*this, 1, 100, "copy.pdf");
            BOOST_TEST((std::abs(copy.size().width - original.size().width) < 0.3 &&
                        std::abs(copy.size().height - original.size().height) < 0.3));
            BOOST_TEST(copy.stray_share(original) == 0);
            BOOST_TEST(has(page_text(1, "copy.pdf"), "Zoë 2"));
            BOOST_TEST(lacks(read("copy.pdf"), "/Link"));
        }
    }
}

BOOST_AUTO_TEST_CASE(a_page_that_cannot_be_copied_says_why) {
    build("seed: 1");
    const auto failure = [](const std::string& file, std::size_t page) -> std::string {
        try {
            return copy_of(file, page).substr(0, 4);
        } catch (const Problem& problem) {
            return problem.what();
        }
    };
    BOOST_TEST(failure(read("m.pdf"), 2) == "this PDF has no page 3: its last is 2");
    BOOST_TEST(has(failure(read("m.pdf").substr(0, 3000), 0), "this PDF is damaged"));
    BOOST_TEST(has(failure("plain text", 0), "this PDF is damaged"));
#ifdef __SANITIZE_ADDRESS__
    const __lsan::ScopedDisabler allowed;  // PoDoFo's parser leaks 16 bytes on each encrypted file.
#endif
    for (const char* password : {"''", "secret"}) {
        BOOST_TEST(
            failure(output_of(fmt::format("qpdf --encrypt {} owner 128 --use-aes=y -- m.pdf -", password)),
                    0) == "this PDF is encrypted");
    }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace mazepress::testing
