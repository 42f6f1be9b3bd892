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
        for (const auto part :
             {pack_keys, book_keys, sheet_keys, maze_keys, look_keys, teaching_keys, activity_keys}) {
            std::ranges::move(part(), std::back_inserter(table));
        }
        return table;
    }();
    return keys;
}

const Key* find_key(std::string_view name) {
    const auto found = std::ranges::find(all_keys(), name, &Key::name);
    return found == all_keys().end() ? nullptr : &*found;
}

}  // namespace mazepress
