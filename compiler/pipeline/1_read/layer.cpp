#include "compiler/pipeline/1_read/layer.hpp"

#include "compiler/foundation/words/numbers.hpp"
#include "compiler/pipeline/1_read/keys/keys.hpp"

namespace mazepress {
namespace {

/// Past this, more messages about one map would only slow the run down.
constexpr std::size_t most_unknown_keys = 100;

/// `grid: easy` may be refined by `rows`, but `grid: 10x12` already says how many.
bool repeats_grid(const Assignment& one, const Assignment& other) {
    return one.key->role == KeyRole::grid && split_dimensions(one.value->text) &&
           (other.key->role == KeyRole::columns || other.key->role == KeyRole::rows);
}

bool clash(const Assignment& one, const Assignment& other) {
    return are_rivals(*one.key, *other.key) ||
           (one.key != other.key && asks_for_an_activity(one) && asks_for_an_activity(other));
}

/// False if `next` must give way to something that the layer has.
bool admits(const Layer& layer, const Assignment& next, Diagnostics& diagnostics) {
    for (const Assignment& earlier : layer) {
        const bool clashes = clash(earlier, next);
        if (earlier.distance < next.distance) {
            const bool covered = earlier.key->role == KeyRole::grid && next.key->counts_cells();
            if (clashes || covered) return false;
        } else if (clashes || repeats_grid(earlier, next) || repeats_grid(next, earlier)) {
            diagnostics.error(next.key_at, "keys-clash"_msg(earlier.key->name, next.key->name));
            return false;
        }
    }
    return true;
}

void report_unknown(const Entry& entry, Diagnostics& diagnostics) {
    const bool split_at_comma =
        entry.value->kind == Node::Kind::empty &&
        entry.key->at.source->line_text(entry.key->at.line()).find('{') != std::string_view::npos;
    diagnostics.error(
        entry.key->at,
        "unknown-key"_msg(entry.key->text,
                          split_at_comma ? "comma-starts-key"_msg : hint_for_unknown_key(entry.key->text)));
}

/// A value is text as it stands, so that `--set "title=Week 1: Shapes"` needs no second pair of quotes.
const Node* parse_override(const Entry& entry, Position at, std::deque<YamlTree>& trees, Inputs& inputs,
                           Diagnostics& diagnostics) {
    const std::string_view typed = std::string_view(at.source->text()).substr(at.offset);
    const Key* key = find_key(entry.name);
    const bool is_text = key && key->form.schema.is_text;
    if (!is_text && (typed.starts_with('[') || typed.starts_with('{'))) {
        const Source& source = inputs.add_text(Source::Origin::command_line, "--set " + entry.name, typed);
        diagnostics.name_key({source, 0, 0}, entry.name);
        return trees.emplace_back(parse_yaml(source, diagnostics)).root;
    }
    const Node::Kind kind = typed.empty() && !is_text ? Node::Kind::empty : Node::Kind::scalar;
    return &trees.back().nodes.emplace_back(Node{kind, at, std::string(typed)});
}

}  // namespace

bool asks_for_an_activity(const Assignment& assignment) {
    const auto asks = [](const Node* node) {
        return canonical(node->text) != "none" && canonical(node->text) != "maze";
    };
    if (assignment.key->role != KeyRole::activity) return false;
    return assignment.value->kind == Node::Kind::list ? std::ranges::any_of(assignment.value->items, asks)
                                                      : asks(assignment.value);
}

Layer make_layer(const std::vector<Entry>& entries, Tier tier, Diagnostics& diagnostics) {
    Layer layer;
    std::size_t unknown = 0;
    for (const Entry& entry : entries) {
        diagnostics.name_key(entry.key->at, entry.name);
        // The value of an alias stands somewhere else.
        if (entry.value->kind != Node::Kind::empty) diagnostics.name_key(entry.value->at, entry.name);
        if (tier == Tier::top_level && entry.name.starts_with("x_")) continue;
        const Key* key = find_key(entry.name);
        if (!key) {
            if (++unknown <= most_unknown_keys) report_unknown(entry, diagnostics);
        } else if (tier == Tier::sheet && key->scope == Scope::pack) {
            diagnostics.error(entry.key->at, "pack-key-on-sheet"_msg(key->name));
        } else if (const Assignment next{key, entry.value, entry.key->at, entry.distance};
                   admits(layer, next, diagnostics)) {
            layer.push_back(next);
        }
    }
    std::ranges::sort(layer, {}, &Assignment::key);
    return layer;
}

const Assignment* find_in(const Layer& layer, KeyRole role) {
    const auto found =
        std::ranges::find_if(layer, [&](const Assignment& one) { return one.key->role == role; });
    return found == layer.end() ? nullptr : &*found;
}

void strike(Layer& layer, const Layer& stronger) {
    std::erase_if(layer, [&](const Assignment& weak) {
        return std::ranges::any_of(stronger, [&](const Assignment& strong) {
            return strong.key == weak.key || clash(strong, weak);
        });
    });
}

std::vector<Entry> parse_overrides(const std::vector<std::string>& overrides, std::deque<YamlTree>& trees,
                                   Inputs& inputs, Diagnostics& diagnostics) {
    std::vector<Entry> entries;
    for (const std::string& argument : overrides) {
        const Source& source =
            inputs.add_text(Source::Origin::command_line, "--set", argument, {.advice = "type-in-utf-8"_msg});
        const std::size_t equals = source.text().find('=');
        const Node& key = trees.emplace_back().nodes.emplace_back(
            Node{Node::Kind::scalar, {source, 0, equals}, source.text().substr(0, equals)});
        Entry entry{canonical(key.text), &key, nullptr, 0};
        entry.value = parse_override(entry, {source, equals + 1, source.text().size() - equals - 1}, trees,
                                     inputs, diagnostics);
        std::erase_if(entries, [&](const Entry& earlier) { return earlier.name == entry.name; });
        entries.push_back(std::move(entry));
    }
    return entries;
}

}  // namespace mazepress
