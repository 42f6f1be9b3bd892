// The commands that list, search and print what is built in.
#include <fmt/format.h>

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "compiler/activities/shared/topics/syllabus.hpp"
#include "compiler/cli/commands.hpp"
#include "compiler/cli/posix/output_files.hpp"
#include "compiler/pipeline/1_read/reader.hpp"
#include "compiler/pipeline/4_layout/catalogue.hpp"
#include "compiler/pipeline/4_layout/topic_catalogue.hpp"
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

/// What a search found.
struct Findings {
    std::string lines;
    std::string count;  ///< "3 pictures".
    std::function<Document(Typefaces&, Diagnostics&)> lay_out;
};

/// Lists what `search` finds or, with -o, prints it.
ExitStatus run_catalogue(const Arguments& arguments, Console& console,
                         const std::function<Findings(const Manifest&)>& search) {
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
        const Findings found = search(manifest);
        if (!output) return write_standard_output(found.lines);
        if (!typefaces.open(manifest, diagnostics)) return;
        const Document catalogue = found.lay_out(typefaces, diagnostics);
        if (diagnostics.has_errors()) return;
        OutputFiles files(inputs.files());
        files.add(*output, write_pdf(catalogue, std::nullopt, platform.workers));
        files.commit();
        console.say(fmt::format("wrote {}: {} on {}", *output == "-" ? "standard output" : *output,
                                found.count, counted(catalogue.pages.size(), "page")));
    });
    console.show(diagnostics);
    return diagnostics.has_errors() ? failed : done;
}

}  // namespace

ExitStatus run_pictures(const Arguments& arguments, Console& console) {
    return run_catalogue(arguments, console, [&](const Manifest& manifest) -> Findings {
        const std::string& language = manifest.pack.language.code;
        const LibraryPictures pictures = pictures_for(arguments.operand.value_or(""), language);
        return {picture_list(pictures, language), counted(pictures.size(), "picture"),
                [&manifest, pictures](Typefaces& typefaces, Diagnostics& diagnostics) {
                    return lay_out_catalogue(manifest, pictures, typefaces, diagnostics);
                }};
    });
}

ExitStatus run_topics(const Arguments& arguments, Console& console) {
    return run_catalogue(arguments, console, [&](const Manifest& manifest) -> Findings {
        const std::string word = arguments.operand.value_or("");
        const std::vector<TopicCard> topics =
            search_topics(word, arguments.has(Option::output) ? manifest.pack.language.locale : nullptr);
        if (topics.empty()) throw Problem({}, "no-topic-matches"_msg(word));
        std::string lines;
        for (const TopicCard& topic : topics)
            lines += fmt::format("{}\t{}-{}\t{}\n", topic.name, topic.youngest, topic.oldest, topic.asks);
        return {lines, counted(topics.size(), "topic"),
                [&manifest, topics](Typefaces& typefaces, Diagnostics& diagnostics) {
                    return lay_out_topics(manifest, topics, typefaces, diagnostics);
                }};
    });
}

}  // namespace mazepress
