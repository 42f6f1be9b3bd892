#include "compiler/model/lock/lock_file.hpp"

#include <fmt/format.h>

#include "compiler/foundation/diagnostics/limits.hpp"
#include "compiler/foundation/words/numbers.hpp"
#include "compiler/foundation/words/words.hpp"
#include "compiler/model/lock/formats.hpp"
#include "compiler/model/lock/likeness.hpp"

namespace mazepress {
namespace {

/// A digest of what the nodes say, so that line endings, spacing and comments make no difference.
std::string check_of(std::span<const Node* const> nodes) {
    return fmt::format("{:016x}", digest_of(nodes));
}

/// Today's tag of each pupil whom the lock knows only by a former key, under that key's tag.
std::map<Tag, Tag> renamed_pupils(const Lock& lock, const Manifest& manifest) {
    std::map<Tag, const Pupil*> pupils;
    for (const Sheet& sheet : manifest.sheets) {
        for (const Pupil& pupil : sheet.pupils()) pupils.emplace(tag_of(pupil.key), &pupil);
    }
    std::set<Tag> locked;
    for (const LockedSheet& sheet : lock.sheets) locked.insert(sheet.pupil);
    std::map<Tag, Tag> renamed;
    for (const auto& [tag, pupil] : pupils) {
        for (const FormerKey& former : pupil->former_keys) {
            if (!locked.contains(tag) && !pupils.contains(tag_of(former.key)))
                renamed[tag_of(former.key)] = tag;
        }
    }
    return renamed;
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
        if (version > newest_lock_format) {
            newer = items[1]->at;
        } else if (items.back()->text == check_of(items.first(items.size() - 2))) {
            const Value root{"lock", *tree.root, tree.root->at, found, inputs};
            lock = version == 1 ? read_format_1(root) : read_format_2(root);
            lock->format = version.value_or(0);
        }
    });
    if (newer) throw Problem(newer, "lock-too-new"_msg);
    if (lock && !found.has_errors()) return lock;
    const Diagnostic cause =
        found.has_errors() ? found.sorted().front() : Diagnostic{{}, {}, "lock-cut-short"_msg};
    throw Problem(cause.at, "lock-damaged"_msg(path, cause.message));
}

void migrate_lock(Lock& lock, const Manifest& manifest) {
    if (lock.format == newest_lock_format) return;
    const std::map<Tag, Tag> renamed = renamed_pupils(lock, manifest);
    std::set<Tag> remade;
    std::ranges::transform(manifest.remade_lessons, std::inserter(remade, remade.end()), tag_of_lesson);
    for (LockedSheet& sheet : lock.sheets) {
        if (renamed.contains(sheet.pupil)) sheet.pupil = renamed.at(sheet.pupil);
        if (!remade.contains(sheet.likeness.lesson)) continue;
        for (LockedMaze& maze : sheet.mazes) maze.lesson = 0;
    }
}

std::string lock_text(const Lock& lock, const std::string& path) {
    return with_check(
        fmt::format("# The approved mazes of the manifest beside this file. Keep the two together.\n"
                    "# Only 'mazepress lock' may change it.\nlock: {}\n{}",
                    newest_lock_format, write_format_2(lock, std::filesystem::path(path).parent_path())),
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
