#include "compiler/pipeline/1_read/keys/keys.hpp"

#include "compiler/activities/registry.hpp"

namespace mazepress {

bool are_rivals(const Key& one, const Key& other) {
    const auto sizes_grid = [](const Key& key) {
        return key.counts_cells() || key.role == KeyRole::cell || key.role == KeyRole::age;
    };
    const auto counts_mazes = [](const Key& key) {
        return key.role == KeyRole::mazes || key.role == KeyRole::pages;
    };
    if (&one == &other || (one.counts_cells() && other.counts_cells())) return false;
    return (sizes_grid(one) && sizes_grid(other)) || (counts_mazes(one) && counts_mazes(other));
}

const std::vector<Key>& all_keys() {
    static const std::vector<Key> keys = [] {
        std::vector<Key> table;
        for (const auto part : {pack_keys, book_keys, sheet_keys, maze_keys, flow_keys, look_keys,
                                teaching_keys, activity_keys}) {
            std::ranges::move(part(), std::back_inserter(table));
        }
        return table;
    }();
    return keys;
}

const std::vector<Key>& retired_keys() {
    const auto retired = [](std::string_view name, Scope scope, const auto& type) {
        const auto check = [read = type.read](const Destination&, const Value& value) { read(value); };
        return Key{.name = name, .scope = scope, .form = type.form, .read = check, .role = KeyRole::retired};
    };
    static const std::vector<Key> keys{
        retired("unique_within", Scope::pack,
                choice_type<Within>({{"pack", Within::pack}, {"pupil", Within::pupil}})),
        retired("mix_keys", Scope::pack, flag_type()),
        retired("age_sets_level", Scope::inherited, flag_type()),
        retired("trail_choices", Scope::inherited, flag_type())};
    return keys;
}

const Key* find_key(std::string_view name) {
    for (const std::vector<Key>* keys : {&all_keys(), &retired_keys()}) {
        if (const auto found = std::ranges::find(*keys, name, &Key::name); found != keys->end())
            return &*found;
    }
    return nullptr;
}

}  // namespace mazepress
