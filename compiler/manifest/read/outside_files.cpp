#include "compiler/manifest/read/outside_files.hpp"

#include <fmt/format.h>

namespace mazepress {

void note_outside_files(const std::set<const Source*>& templates, const Source* manifest,
                        const Inputs& inputs, Diagnostics& diagnostics) {
    for (const Setting<std::string>& mention : inputs.mentions()) {
        if (!templates.contains(mention.at.source)) continue;
        const std::string file = inputs.identity_of(*mention);
        const auto lies_under = [&](const Source* source) {
            const std::string folder = inputs.identity_of(source ? source->resolve(".") : ".");
            return file.starts_with(folder.ends_with('/') ? folder : folder + '/');
        };
        if (lies_under(mention.at.source) || lies_under(manifest)) continue;
        diagnostics.note(
            mention.at,
            fmt::format("this template brings in '{}', from outside its own folder and the manifest's", file),
            "check that you meant to use that file before you share the PDF");
    }
}

}  // namespace mazepress
