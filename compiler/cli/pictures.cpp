#include <fmt/format.h>

#include "compiler/cli/commands.hpp"
#include "compiler/cli/posix/output_files.hpp"
#include "compiler/pipeline/1_read/reader.hpp"
#include "compiler/pipeline/4_layout/catalogue.hpp"
#include "compiler/pipeline/6_write/pdf/pdf.hpp"

namespace mazepress {
namespace {

LibraryPictures pictures_for(const std::string& word, std::string_view language) {
    LibraryPictures pictures = search_pictures(word, language);
    if (!pictures.empty()) return pictures;
    throw Problem({}, "no-picture-matches"_msg(word, picture_suggestion(word, language)));
}

std::string picture_list(const LibraryPictures& pictures, std::string_view language) {
    std::string text;
    for (const LibraryPicture* picture : pictures) {
        text += fmt::format("{}\t{}", picture->emoji, picture->name);
        if (language != "en") text += fmt::format("\t{}", name_in(language, *picture));
        text += '\n';
    }
    return text;
}

}  // namespace

ExitStatus run_pictures(const Arguments& arguments, Console& console) {
    const Host host(Host::cores());
    const Platform platform = host.platform();
    const std::optional<std::string> output = arguments.value(Option::output);
    if (output == "-" && standard_output_is_terminal()) throw UsageError("catalogue-on-terminal"_msg);
    if (output && (output->ends_with(".png") || output->ends_with(".svg")))
        throw UsageError("catalogue-is-pdf"_msg);
    Inputs inputs(platform.files);
    Typefaces typefaces(platform.files, platform.fonts);
    Diagnostics diagnostics;
    diagnostics.attempt([&] {
        const Manifest manifest = read_manifest(nullptr, arguments.values(Option::set), inputs, diagnostics);
        if (diagnostics.has_errors()) return;
        const LibraryPictures pictures =
            pictures_for(arguments.operand.value_or(""), manifest.pack.language.code);
        if (!output) return write_standard_output(picture_list(pictures, manifest.pack.language.code));
        if (!typefaces.open(manifest, diagnostics)) return;
        const Document catalogue = lay_out_catalogue(manifest, pictures, typefaces, diagnostics);
        if (diagnostics.has_errors()) return;
        OutputFiles files(inputs.files());
        files.add(*output, write_pdf(catalogue, std::nullopt, platform.workers));
        files.commit();
        console.say(fmt::format("wrote {}: {} on {}", *output == "-" ? "standard output" : *output,
                                counted(pictures.size(), "picture"),
                                counted(catalogue.pages.size(), "page")));
    });
    console.show(diagnostics);
    return diagnostics.has_errors() ? failed : done;
}

}  // namespace mazepress
