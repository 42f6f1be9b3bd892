#include <map>

#include "compiler/foundation/words/words.hpp"
#include "compiler/readers/yaml/tree.hpp"

namespace mazepress {
namespace {

class EntryCollector {
public:
    explicit EntryCollector(Diagnostics& diagnostics) : diagnostics_(diagnostics) {}

    std::vector<Entry> collect(const Node& map) {
        // A stack, not recursion: a chain of merges can be as long as the file.
        std::vector<const Node*> pending{&map};
        for (std::size_t distance = 0; !pending.empty(); ++distance) {
            const Node& next = *pending.back();
            pending.pop_back();
            const std::vector<const Node*> merged = take_entries(next, distance);
            pending.insert(pending.end(), merged.rbegin(), merged.rend());
        }
        return std::move(entries_);
    }

private:
    /// Returns the maps that `map` merges in.
    std::vector<const Node*> take_entries(const Node& map, std::size_t distance) {
        std::vector<const Node*> merged;
        for (std::size_t at = 0; at < map.items.size(); at += 2) {
            const Node& key = *map.items[at];
            const Node& value = *map.items[at + 1];
            if (key.kind != Node::Kind::scalar) {
                diagnostics_.error(key.at, "key-without-name"_msg);
            } else if (key.text == "<<") {
                if (!merged.empty()) diagnostics_.error(key.at, "duplicate-merge"_msg);
                add_merged(key, value, merged);
            } else {
                add_entry({canonical(key.text), &key, &value, distance});
            }
        }
        return merged;
    }

    void add_merged(const Node& key, const Node& value, std::vector<const Node*>& merged) {
        for (const Node* item : value.kind == Node::Kind::list ? value.items : std::vector{&value}) {
            if (item->kind == Node::Kind::map) {
                merged.push_back(item);
            } else if (item->kind != Node::Kind::broken) {
                diagnostics_.error(key.at, "merge-of-no-group"_msg);
            }
        }
    }

    void add_entry(Entry entry) {
        const auto [place, is_new] = index_.emplace(entry.name, entries_.size());
        if (is_new) {
            entries_.push_back(std::move(entry));
        } else if (const Entry& first = entries_[place->second]; first.distance == entry.distance) {
            diagnostics_.error(entry.key->at, "duplicate-key"_msg(entry.key->text, first.key->at.line()));
        }
    }

    Diagnostics& diagnostics_;
    std::vector<Entry> entries_;
    std::map<std::string, std::size_t> index_;
};

}  // namespace

std::vector<Entry> entries_of(const Node& map, Diagnostics& diagnostics) {
    return EntryCollector(diagnostics).collect(map);
}

}  // namespace mazepress
