#include <cstdint>

#include "compiler/foundation/diagnostics/diagnostics.hpp"
#include "compiler/pipeline/6_write/pdf/podofo.hpp"
#include "compiler/readers/pdf/survey.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace mazepress;
    Diagnostics().attempt([&] {
        PdfObjects objects;
        copy_pdf_pages(survey_pdf("own.pdf", {data, data + size}), objects);
    });
    return 0;
}
