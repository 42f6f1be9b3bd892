#include "compiler/foundation/inputs/inputs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <system_error>

#include "compiler/foundation/diagnostics/diagnostics.hpp"
#include "compiler/foundation/diagnostics/limits.hpp"
#include "compiler/foundation/unicode/unicode.hpp"

namespace mazepress {
namespace {

/// Calls `read(most_bytes)`. Throws a Problem if that fails or gives too much.
template <class Read>
std::string read_within(const std::string& name, Position named_at, std::size_t most_megabytes, Read read) {
    std::string bytes;
    try {
        bytes = read(most_megabytes << 20);
    } catch (const std::system_error& failure) {
        const bool misplaced = failure.code() == std::errc::no_such_file_or_directory && named_at &&
                               named_at.source->origin() == Source::Origin::file;
        throw Problem(named_at, "cannot-read-file"_msg(name, failure.code().message(), misplaced));
    }
    if (bytes.size() > most_megabytes << 20)
        throw Problem(named_at, "file-too-large"_msg(name, most_megabytes));
    return bytes;
}

}  // namespace

std::string Inputs::read_bytes(const std::string& path, Position named_at, std::size_t most_megabytes) {
    record(path);
    named_at_[path] = named_at;
    return read_within(path, named_at, most_megabytes,
                       [&](std::size_t most) { return store_.read(path, most); });
}

const Source& Inputs::read_text(const std::string& path, Position named_at, const TextFormat& format) {
    for (const std::string_view ending : {".xlsx", ".xls", ".ods", ".numbers", ".docx", ".pdf"}) {
        if (!canonical(path).ends_with(ending)) continue;
        throw Problem(named_at, "not-a-text-file"_msg(path, ending == ".pdf"));
    }
    return add_text(Source::Origin::file, path, read_bytes(path, named_at, format.most_megabytes), format);
}

std::string Inputs::resolve(const std::string& typed, Position at) {
    std::string path = at.source->resolve(typed);
    if (at.source == manifest_ || !confined_.contains(at.source->name())) return path;
    if (!is_within_reach(path, at.source->resolve("."))) throw Problem(at, "file-out-of-reach"_msg(typed));
    confine(path);
    return path;
}

bool Inputs::is_within_reach(const std::string& file, const std::string& folder) const {
    const auto lies_under = [&](const std::string& top) {
        const auto way = std::filesystem::path(identity_of(file)).lexically_relative(identity_of(top));
        return !way.empty() && *way.begin() != "..";
    };
    return lies_under(folder) || lies_under(manifest_ ? manifest_->resolve(".") : ".");
}

std::vector<std::string> Inputs::list(const std::string& folder, Position named_at) {
    record(folder);
    std::optional<std::vector<std::string>> names = store_.list(folder);
    if (!names) throw Problem(named_at, "cannot-list-folder"_msg(folder));
    std::ranges::sort(*names);
    return std::move(*names);
}

const Source& Inputs::read_standard_input() {
    return add_text(Source::Origin::standard_input, "<stdin>",
                    read_within("<stdin>", {}, limits::text_file_megabytes,
                                [&](std::size_t most) { return store_.read_standard_input(most); }));
}

const Source& Inputs::add_built_in(const BuiltInFile& file) {
    return sources_.emplace_back(Source::Origin::built_in, fmt::format("<{}>", file.name), file.text);
}

const Source& Inputs::add_text(Source::Origin origin, std::string name, std::string_view bytes,
                               const TextFormat& format) {
    const Decoded decoded = decode(bytes, format.encoding);
    const Position named_at = origin == Source::Origin::file ? named_at_[name] : Position();
    const Source& source = sources_.emplace_back(origin, std::move(name), decoded.text, named_at);
    if (const auto control = find_control(source.text())) {
        const char32_t character = to_utf16(source.text().substr(*control, 2)).front();
        throw Problem({source, *control, 1},
                      "control-character"_msg(format.encoding, describe_character(character), format.advice));
    }
    if (!decoded.complete)
        throw Problem({source, source.text().size(), 1},
                      "wrong-encoding"_msg(format.encoding, format.advice));
    return source;
}

}  // namespace mazepress
