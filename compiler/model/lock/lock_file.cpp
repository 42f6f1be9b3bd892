#include "compiler/model/lock/lock_file.hpp"

#include <fmt/format.h>

#include "compiler/foundation/diagnostics/limits.hpp"
#include "compiler/foundation/words/numbers.hpp"
#include "compiler/foundation/words/words.hpp"
#include "compiler/model/lock/format_1.hpp"
#include "compiler/model/lock/format_2.hpp"

namespace mazepress {
namespace {

constexpr int lock_version = 2;

/// Of what the nodes say, so that line endings, spacing and comments make no difference.
std::string check_of(std::span<const Node* const> nodes) {
    return fmt::format("{:016x}", digest_of(nodes));
}

}  // namespace

std::string lock_path_of(const std::string& manifest) {
    const std::string path = std::filesystem::path(manifest).replace_extension(".lock").string();
    return path == manifest ? path + ".lock" : path;
}

std::optional<Lock> read_lock(const Source& manifest, Inputs& inputs) {
    const std::string path = lock_path_of(manifest.name());
    if (manifest.origin() != Source::Origin::file || !inputs.exists(path)) return std::nullopt;
    Diagnostics found;
    std::optional<Lock> lock;
    Position newer;
    found.attempt([&] {
        const YamlTree tree =
            parse_yaml(inputs.read_text(path, {}, {.most_megabytes = limits::lock_megabytes}), found,
                       limits::lock_nodes);
        const std::span<const Node* const> items = tree.root->items;
        if (tree.root->kind != Node::Kind::map || items.size() < 4 || items[0]->text != "lock") return;
        const std::optional<int> version = parse_whole(items[1]->text);
        if (version > lock_version) {
            newer = items[1]->at;
        } else if (items.back()->text == check_of(items.first(items.size() - 2))) {
            const Value root{"lock", *tree.root, tree.root->at, found, inputs};
            lock = version == 1 ? read_format_1(root) : read_format_2(root);
        }
    });
    if (newer) throw Problem(newer, "lock-too-new"_msg);
    if (lock && !found.has_errors()) return lock;
    const Diagnostic cause =
        found.has_errors() ? found.sorted().front() : Diagnostic{{}, {}, "lock-cut-short"_msg};
    throw Problem(cause.at, "lock-damaged"_msg(path, cause.message));
}

std::string lock_text(const Lock& lock, const std::string& path) {
    return with_check(
        fmt::format("# The approved mazes of the manifest beside this file. Keep the two together.\n"
                    "# Only 'mazepress lock' may change it.\nlock: {}\n{}",
                    lock_version, write_format_2(lock, std::filesystem::path(path).parent_path())),
        path);
}

std::string with_check(std::string text, const std::string& path) {
    constexpr std::size_t room_for_the_check = 100;
    const Source source(Source::Origin::file, path, text);
    Diagnostics found;
    if (text.size() + room_for_the_check > limits::lock_megabytes << 20 || !found.attempt([&] {
            text += fmt::format("check: {}\n",
                                check_of(parse_yaml(source, found, limits::lock_nodes).root->items));
        }))
        throw Problem({}, "lock-too-large"_msg(limits::lock_megabytes));
    return text;
}

}  // namespace mazepress
