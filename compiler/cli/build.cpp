#include <fmt/format.h>

#include <cstdlib>
#include <filesystem>

#include "compiler/cli/commands.hpp"
#include "compiler/cli/details.hpp"
#include "compiler/cli/posix/disk.hpp"
#include "compiler/cli/posix/output_files.hpp"
#include "compiler/pipeline/6_write/pdf/pdf.hpp"
#include "compiler/pipeline/report.hpp"

namespace mazepress {
namespace {

std::string output_path(const Arguments& arguments) {
    const auto named = arguments.value(Option::output);
    if (named == "-" && standard_output_is_terminal()) throw UsageError("pdf-on-terminal"_msg);
    if (named && (named->ends_with(".png") || named->ends_with(".svg")))
        throw UsageError("build-writes-pdf"_msg);
    if (named) return *named;
    if (!arguments.operand || *arguments.operand == "-") throw UsageError("pdf-needs-name"_msg);
    // A reprint must not take the whole pack's place.
    return std::filesystem::path(*arguments.operand).replace_extension().string() +
           (arguments.has(Option::only) ? "-only.pdf" : ".pdf");
}

/// "book-answers.pdf" for "book.pdf".
std::string companion_of(const std::string& output, Part part) {
    const bool has_extension = canonical(output).ends_with(".pdf");
    return fmt::format("{}-{}.pdf", has_extension ? output.substr(0, output.size() - 4) : output,
                       name_of(part));
}

std::string path_for(Part part, const std::string& output, const Pack& pack) {
    if (part == Part::pack) return output;
    if (is_stream(output))
        throw Problem(part == Part::cover ? pack.cover.value().at : pack.answers.at,
                      "two-files-for-one-stream"_msg(part == Part::cover));
    return companion_of(output, part);
}

void note_stale_companions(const Layout& layout, const std::string& output, Console& console) {
    for (const Part part : {Part::answers, Part::cover}) {
        const std::string path = companion_of(output, part);
        if (layout.find(part) || is_stream(output) || !is_our_pdf(contents_of(path))) continue;
        console.show({Severity::note, {}, "stale-companion"_msg(path, output)});
    }
}

void write_outputs(const Compilation& compiled, const std::string& output, const Arguments& arguments,
                   const Job& job) {
    std::vector<std::string> paths;
    std::vector<std::string> documents;
    for (const auto& [part, document] : compiled.layout.outputs) {
        paths.push_back(path_for(part, output, compiled.manifest.pack));
        documents.push_back(write_pdf(document, job.built_at(), job.workers()));
    }
    const auto report = arguments.value(Option::report);
    const std::string report_text = report ? report_json(compiled) : "";

    OutputFiles files(compiled.inputs.files());
    if (const auto depfile = arguments.value(Option::depfile)) {
        files.add(*depfile, write_depfile(paths, compiled.inputs.files()));
    }
    if (report) files.add(*report, report_text);
    for (std::size_t index = 0; index < paths.size(); ++index) {
        if (paths[index] == arguments.value(Option::output)) {
            files.add(paths[index], documents[index]);
        } else {
            files.add_by_default(paths[index], documents[index], is_our_pdf);
        }
    }
    files.commit();
}

}  // namespace

ExitStatus run_build(const Arguments& arguments, Console& console) {
    const Job job(arguments, console);
    const std::string output = output_path(arguments);
    if (output == "-" && arguments.has(Option::depfile)) throw UsageError("depfile-needs-target"_msg);
    if (arguments.has(Option::watch) && (arguments.operand.value_or("-") == "-" || output == "-"))
        throw UsageError("watch-needs-files"_msg);

    const auto finish = [&](const Compilation& compiled) {
        if (compiled.diagnostics.has_errors()) return failed;
        try {
            write_outputs(compiled, output, arguments, job);
        } catch (const Problem& problem) {
            console.show(problem.diagnostic());
            return failed;
        }
        note_stale_companions(compiled.layout, output, console);
        console.say(
            fmt::format("wrote {}: {}", output == "-" ? "standard output" : output, summary_text(compiled)));
        return done;
    };
    // Freeing a large pack piece by piece would take a twentieth of the run.
    if (!arguments.has(Option::watch)) std::exit(finish(*job.compile()));
    watch([&] {
        const auto compiled = job.compile();
        finish(*compiled);
        console.say("watching for changes; Ctrl-C stops");
        return compiled->inputs.files();
    });
}

}  // namespace mazepress
