#include "tests/support/referee.hpp"

#include <map>
#include <set>

namespace mazepress::testing {
namespace {

struct WayFinder {
    const Puzzle& puzzle;
    const Cells& checkpoints;
    Verdict verdict{};
    Cells way{};
    std::vector<bool> is_used = std::vector<bool>(puzzle.maze.grid().size());

    bool is_against_an_arrow(Link link) const {
        return std::ranges::any_of(puzzle.pieces, [&](const Piece& piece) {
            return piece.passage == link.edge && piece.cell == link.cell;
        });
    }

    void go_to(CellId cell) {
        ++verdict.work;
        way.push_back(cell);
        is_used[cell] = true;
        if (cell != puzzle.gates.finish.cell) {
            puzzle.maze.for_each_exit(cell, [&](Link link) {
                if (!is_used[link.cell] && !is_against_an_arrow(link)) go_to(link.cell);
            });
        } else if (std::ranges::all_of(checkpoints, [&](CellId one) { return is_used[one]; })) {
            verdict.solutions.push_back(way);
        }
        is_used[cell] = false;
        way.pop_back();
    }
};

/// A cell, and the tags of the keys that are held, in the order that they were fetched.
using State = std::pair<CellId, std::vector<int>>;

/// Each key comes before its door among the pieces.
std::vector<State> moves_from(const Puzzle& puzzle, const State& state) {
    std::vector<State> moves;
    puzzle.maze.for_each_exit(state.first, [&](Link link) {
        State next{link.cell, state.second};
        const auto piece = std::ranges::find(puzzle.pieces, link.cell, &Piece::cell);
        if (piece != puzzle.pieces.end() && std::ranges::count(state.second, piece->tag) == 0) {
            if ((piece - puzzle.pieces.begin()) % 2 == 1) return;
            next.second.push_back(piece->tag);
        }
        moves.push_back(std::move(next));
    });
    return moves;
}

/// For each state, all its shortest walks.
std::map<State, std::vector<Cells>> explore_states(const Puzzle& puzzle) {
    const State first{puzzle.gates.start.cell, {}};
    std::map<State, std::vector<Cells>> walks{{first, {{first.first}}}};
    for (std::set<State> edge{first}; !edge.empty();) {
        std::map<State, std::vector<Cells>> reached;
        for (const State& state : edge) {
            for (const State& next : moves_from(puzzle, state)) {
                if (walks.contains(next)) continue;
                for (const Cells& walk : walks[state]) reached[next].emplace_back(walk).push_back(next.first);
            }
        }
        edge.clear();
        for (const auto& entry : reached) edge.insert(entry.first);
        walks.merge(reached);
    }
    return walks;
}

}  // namespace

Verdict try_every_way(const Puzzle& puzzle, const Cells& checkpoints) {
    WayFinder finder{puzzle, checkpoints};
    for (const Gate& start : puzzle.starts.empty() ? std::vector{puzzle.gates.start} : puzzle.starts)
        finder.go_to(start.cell);
    return finder.verdict;
}

Verdict try_every_walk(const Puzzle& puzzle) {
    Verdict verdict;
    for (const auto& [state, walks] : explore_states(puzzle)) {
        ++verdict.work;
        if (state.first == puzzle.gates.finish.cell)
            verdict.solutions.insert(verdict.solutions.end(), walks.begin(), walks.end());
    }
    return verdict;
}

std::vector<std::vector<int>> orders_of_keys(const Puzzle& puzzle) {
    std::vector<std::vector<int>> orders;
    for (const auto& entry : explore_states(puzzle)) {
        if (entry.first.first == puzzle.gates.finish.cell) orders.push_back(entry.first.second);
    }
    return orders;
}

}  // namespace mazepress::testing
