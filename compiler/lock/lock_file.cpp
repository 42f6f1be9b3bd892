#include "compiler/lock/lock_file.hpp"

#include <fmt/format.h>

#include <charconv>
#include <filesystem>

#include "compiler/diagnostics/limits.hpp"
#include "compiler/manifest/types/types.hpp"
#include "compiler/words/numbers.hpp"
#include "compiler/yaml/quoting.hpp"
#include "core/arithmetic/digest.hpp"

namespace mazepress {
namespace {

constexpr int lock_version = 1;

constexpr auto name_parts =
    std::to_array<std::pair<std::string_view, std::string SheetName::*>>({{"chapter", &SheetName::chapter},
                                                                          {"title", &SheetName::title},
                                                                          {"week", &SheetName::week},
                                                                          {"group", &SheetName::group},
                                                                          {"pupil", &SheetName::pupil}});

void add_to_digest(const Node& node, Digest& digest) {
    digest.add(node.text.size());
    digest.add(node.items.size());
    for (const char byte : node.text) digest.add(static_cast<unsigned char>(byte));
    for (const Node* item : node.items) add_to_digest(*item, digest);
}

/// Of what the nodes say, so that line endings, spacing and comments make no difference.
std::string check_of(std::span<const Node* const> nodes) {
    Digest digest;
    for (const Node* node : nodes) add_to_digest(*node, digest);
    return fmt::format("{:016x}", digest.value());
}

std::string lock_scalar(std::string_view text) {
    constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
    const bool is_plain = text.find_first_of(letters) == 0 && !text.ends_with(' ') &&
                          canonical(text) != "null" &&
                          text.find_first_not_of(std::string(letters) + " ._/~%-") == std::string_view::npos;
    return is_plain ? std::string(text) : in_yaml_quotes(text);
}

std::string lock_list(const std::vector<std::string>& items) {
    std::vector<std::string> written;
    std::ranges::transform(items, std::back_inserter(written), lock_scalar);
    return "[" + in_a_line(written) + "]";
}

void add_traits(std::vector<std::string>& entries, const Traits& traits,
                std::span<const std::string_view> keys) {
    for (const std::string_view key : keys) {
        if (traits.contains(key))
            entries.push_back(fmt::format("{}: {}", key, lock_scalar(trait_of(traits, key))));
    }
}

std::string maze_line(const LockedMaze& maze, const std::filesystem::path& folder) {
    std::vector<std::string> entries{fmt::format("n: {}", maze.turn + 1), "seed: " + lock_scalar(maze.seed),
                                     maze.size.rings > 0
                                         ? fmt::format("rings: {}", maze.size.rings)
                                         : fmt::format("grid: {}x{}", maze.size.columns, maze.size.rows)};
    add_traits(entries, maze.traits, maze_trait_keys);
    if (maze.font.given() && maze.font->is_file) {
        const std::filesystem::path file = maze.font->name;
        const std::string_view typed =
            std::string_view(maze.font.at.source->text()).substr(maze.font.at.offset, 2);
        const bool was_absolute = typed.starts_with('/') || typed == "\"/" || typed == "'/";
        entries.push_back(
            "font_file: " +
            lock_scalar((was_absolute ? file : file.lexically_proximate(folder)).generic_string()));
    } else if (maze.font.given()) {
        entries.push_back("font: " + lock_scalar(maze.font->name));
    }
    if (maze.story) entries.push_back(fmt::format("story: {}", *maze.story));
    if (maze.cell) entries.push_back("cell: " + decimal(*maze.cell, 9));
    if (maze.has_roads) entries.emplace_back("roads: yes");
    if (maze.has_prizes) entries.emplace_back("prizes: yes");
    return fmt::format("      - {{{}, level: {:.2f}, walls: {:016x}}}\n", in_a_line(entries),
                       maze.level / 100.0, maze.fingerprint);
}

std::string sheet_lines(const LockedSheet& sheet, const std::filesystem::path& folder) {
    std::vector<std::string> name;
    for (const auto& [key, part] : name_parts) {
        if (!(sheet.name.*part).empty())
            name.push_back(fmt::format("{}: {}", key, lock_scalar(sheet.name.*part)));
    }
    std::vector<std::string> asked;
    add_traits(asked, sheet.asked, sheet_trait_keys);
    std::string text = fmt::format("  - name: {{{}}}\n    asked: {{{}}}\n    count: {}\n", in_a_line(name),
                                   in_a_line(asked), sheet.count);
    if (!sheet.rerolls.empty()) text += fmt::format("    reroll: {}\n", lock_list(sheet.rerolls));
    if (sheet.mazes.empty()) return text;
    text += fmt::format("    from: {}\n    mazes:\n", sheet.mazes.front().number - sheet.mazes.front().turn);
    for (const LockedMaze& maze : sheet.mazes) text += maze_line(maze, folder);
    return text;
}

/// Not Value::text(), which tidies what people type.
Field verbatim_field(std::string_view name, std::string& place) {
    return {name, [&place](const Value& value) { place = value.node.text; }};
}

Field texts_field(std::string_view name, std::vector<std::string>& place) {
    return {name, [&place](const Value& value) {
                for (const Node* item : value.node.items) place.push_back(item->text);
            }};
}

std::vector<Field> trait_fields(Traits& traits, std::span<const std::string_view> keys) {
    std::vector<Field> fields;
    for (const std::string_view key : keys)
        fields.push_back({key, [&traits, key](const Value& value) { traits.emplace(key, value.node.text); }});
    return fields;
}

std::uint64_t read_fingerprint(const Value& value) {
    const std::string& digits = value.node.text;
    std::uint64_t fingerprint = 0;
    if (std::from_chars(digits.data(), digits.data() + digits.size(), fingerprint, 16).ec != std::errc())
        value.refuse("a hexadecimal number");
    return fingerprint;
}

Field fingerprints_field(std::string_view name, std::set<std::uint64_t>& place) {
    return {name, [&place](const Value& mazes) {
                for (const Value& one : mazes.items()) place.insert(read_fingerprint(one));
            }};
}

LockedMaze read_locked_maze(const Value& value) {
    LockedMaze maze;
    const Type<int> count = whole_type(1, limits::mazes);
    const auto read_grid = [&](const Value& grid) {
        const GridSize size = grid_type().read(grid);
        maze.size = {size.columns, size.rows};
    };
    std::vector<Field> fields = trait_fields(maze.traits, maze_trait_keys);
    fields.insert(
        fields.end(),
        {{"n", [&](const Value& turn) { maze.turn = static_cast<std::size_t>(count.read(turn) - 1); }},
         verbatim_field("seed", maze.seed),
         {"grid", read_grid},
         field("rings", maze.size.rings, cell_count_type(most_rings)),
         {"font",
          [&](const Value& font) {
              maze.font = {{font.node.text}, font.at()};
          }},
         {"font_file",
          [&](const Value& font) {
              maze.font = {{font.path(), true}, font.at()};
          }},
         field("story", maze.story, count),
         field("cell", maze.cell, length_type(0.1, 10000)),
         field("roads", maze.has_roads, flag_type()),
         field("prizes", maze.has_prizes, flag_type()),
         {"level",
          [&](const Value& level) {
              maze.level = static_cast<Level>(std::lround(100 * length_type(-100, 100).read(level)));
          }},
         {"walls", [&](const Value& walls) { maze.fingerprint = read_fingerprint(walls); }}});
    value.read_fields(fields);
    return maze;
}

LockedSheet read_locked_sheet(const Value& value) {
    LockedSheet sheet;
    std::vector<Field> name;
    name.reserve(name_parts.size());
    for (const auto& [key, part] : name_parts) name.push_back(verbatim_field(key, sheet.name.*part));
    int from = 1;
    value.read_fields(
        {{"name", [&](const Value& parts) { parts.read_fields(name); }},
         {"asked",
          [&](const Value& asked) { asked.read_fields(trait_fields(sheet.asked, sheet_trait_keys)); }},
         texts_field("reroll", sheet.rerolls),
         {"count",
          [&](const Value& count) {
              sheet.count = static_cast<std::size_t>(whole_type(1, limits::mazes).read(count));
          }},
         field("from", from, whole_type(1, limits::mazes)),
         {"mazes", [&](const Value& mazes) {
              std::ranges::transform(mazes.items(), std::back_inserter(sheet.mazes), read_locked_maze);
          }}});
    for (LockedMaze& maze : sheet.mazes) maze.number = static_cast<std::size_t>(from) + maze.turn;
    return sheet;
}

Lock read_lock_keys(const Value& root) {
    Lock lock;
    const auto skip = [](const Value&) {};
    root.read_fields({{"lock", skip},
                      texts_field("reroll", lock.rerolls),
                      {"sheets",
                       [&](const Value& sheets) {
                           std::ranges::transform(sheets.items(), std::back_inserter(lock.sheets),
                                                  read_locked_sheet);
                       }},
                      fingerprints_field("rejected", lock.rejected),
                      fingerprints_field("released", lock.released),
                      {"check", skip}});
    return lock;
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
        const YamlTree tree = parse_yaml(inputs.read_text(path, {}), found);
        const std::span<const Node* const> items = tree.root->items;
        if (tree.root->kind != Node::Kind::map || items.size() < 4 || items[0]->text != "lock") return;
        if (parse_whole(items[1]->text) > lock_version) {
            newer = items[1]->at;
        } else if (items.back()->text == check_of(items.first(items.size() - 2))) {
            lock = read_lock_keys({"lock", *tree.root, tree.root->at, found, inputs});
        }
    });
    if (newer) throw Problem(newer, "this lock was written by a later mazepress", "use a newer mazepress");
    if (lock && !found.has_errors()) return lock;
    const Diagnostic cause =
        found.has_errors() ? found.sorted().front() : Diagnostic{{}, {}, "it was cut short or edited", ""};
    throw Problem(cause.at, fmt::format("the lock {} is damaged: {}", quote(path), cause.message),
                  "bring back a good copy; if you delete it, the mazes may change");
}

std::string lock_text(const Lock& lock, const std::string& path) {
    std::string text = fmt::format(
        "# The approved mazes of the manifest beside this file. Keep the two together.\n"
        "# Only 'mazepress lock' may change it.\nlock: {}\n",
        lock_version);
    if (!lock.rerolls.empty()) text += fmt::format("reroll: {}\n", lock_list(lock.rerolls));
    text += "sheets:\n";
    for (const LockedSheet& sheet : lock.sheets)
        text += sheet_lines(sheet, std::filesystem::path(path).parent_path());
    for (const auto& [key, mazes] : {std::pair("rejected", &lock.rejected), {"released", &lock.released}}) {
        if (!mazes->empty()) text += fmt::format("{}:\n  - {:016x}\n", key, fmt::join(*mazes, "\n  - "));
    }

    return with_check(std::move(text), path);
}

std::string with_check(std::string text, const std::string& path) {
    constexpr std::size_t room_for_the_check = 100;
    const Source source(Source::Origin::file, path, text);
    Diagnostics found;
    if (text.size() + room_for_the_check > limits::text_file_megabytes << 20 || !found.attempt([&] {
            text += fmt::format("check: {}\n", check_of(parse_yaml(source, found).root->items));
        })) {
        throw Problem(
            {}, fmt::format("this lock would be larger than the limit of {} MB", limits::text_file_megabytes),
            "split the pack into several");
    }
    return text;
}

}  // namespace mazepress
