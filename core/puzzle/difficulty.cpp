#include "core/puzzle/difficulty.hpp"

// Only +, -, *, / and square roots are used here: IEEE 754 fixes their results to the bit.
namespace mazepress {
namespace {

constexpr double step_cost = 1;
constexpr double bend_cost = 1;        // A right angle is two bends.
constexpr double choice_cost = 2;      // For each way on, beyond the first, that a glance cannot rule out.
constexpr double glance_cost = 0.5;    // To rule out one way at a glance.
constexpr double backing_share = 0.5;  // Backing out costs this share of the way in.
constexpr double dead_end_cost = 4;
constexpr int sight = 7;        // A dead end within this many steps and bends is seen through.
constexpr int look_bends = 2;   // A look down a corridor takes in one corner.
constexpr int look_steps = 40;  // It reaches no further than this many cells.
constexpr int walks_with_loops = 32;

constexpr double effort_at_level_1 = 24;
constexpr double effort_at_level_10 = 7000;

/// How much a way bends at `at`: 0 for straight on, 1 for a gentle bend, and 2 for a corner.
inline int bends(const Grid& grid, CellId from, CellId at, CellId to) {
    if (from == outside) return 0;
    const Point in = Point(grid.centres[at]) - grid.centres[from];
    const Point out = Point(grid.centres[to]) - grid.centres[at];
    const double along = dot(in, out);
    const double cosine_squared = along * along / (dot(in, in) * dot(out, out));
    // This avoids a branch, which would be mispredicted half the time.
    return 2 - static_cast<int>(along > 0) *
                   (static_cast<int>(cosine_squared > 0.09) + static_cast<int>(cosine_squared > 0.64));
}

/// What the branches that lead nowhere cost.
class DeadEnds {
public:
    DeadEnds(const Grid& grid, const Pruning& pruned) : grid_(grid), branches_(grid.size()) {
        for (const CellId cell : pruned.cut_cells()) {
            const CellId parent = pruned.parent_of(cell);
            // The way into a cell that was not cut is not yet known, and its cost and depth are never read.
            const CellId before = pruned.is_cut(parent) ? pruned.parent_of(parent) : cell;
            hang(cell, parent, bends(grid, before, parent, cell));
        }
    }

    bool is_seen_through(CellId mouth) const { return branches_[mouth].depth <= sight; }
    /// How many of the branches that hang from a cell are seen through. deep_ways_at() counts the rest.
    int glances_at(CellId cell) const { return branches_[cell].glances; }
    int deep_ways_at(CellId cell) const { return branches_[cell].deep_ways; }

    /// What it costs to turn into the branch, walk all of it that cannot be seen through, and back out.
    double cost(CellId from, CellId at, CellId mouth) const {
        return turning_cost(bends(grid_, from, at, mouth)) + branches_[mouth].cost;
    }

private:
    /// Its costs are all whole halves, so the order of adding them makes no difference.
    struct Branch {
        double cost = 0;
        int depth = 1;
        std::uint8_t glances = 0;
        std::uint8_t deep_ways = 0;
    };

    static double turning_cost(int bends) { return (1 + backing_share) * bend_cost * bends; }

    /// Completes a branch, and adds it to its parent's.
    void hang(CellId cell, CellId parent, int turn) {
        Branch& branch = branches_[cell];
        const int ends_here = static_cast<int>(branch.deep_ways == 0);
        branch.cost += (1 + backing_share) * step_cost + glance_cost * branch.glances +
                       dead_end_cost * ends_here + choice_cost * (branch.deep_ways - 1 + ends_here);
        const int is_deep = static_cast<int>(!is_seen_through(cell));
        Branch& stem = branches_[parent];
        stem.cost += is_deep * (turning_cost(turn) + branch.cost);
        stem.depth = std::max(stem.depth, 1 + turn + branch.depth);
        stem.glances = static_cast<std::uint8_t>(stem.glances + 1 - is_deep);
        stem.deep_ways = static_cast<std::uint8_t>(stem.deep_ways + is_deep);
    }

    const Grid& grid_;
    std::vector<Branch> branches_;
};

/// How strongly each way on draws someone who is making for the finish.
class Appeal {
public:
    explicit Appeal(const Puzzle& puzzle)
        : maze_(puzzle.maze), finish_(puzzle.gates.finish.cell), known_(2 * maze_.grid().edges.size()) {}

    double of(CellId at, Link way) {
        float& appeal = known_[2 * std::size_t{way.edge} + (at < way.cell ? 0 : 1)];
        if (appeal == 0) {
            const double nearest = std::sqrt(nearest_in_view(at, way.cell, look_bends, look_steps));
            const double gain = std::sqrt(squared_distance(at)) - nearest;
            const double pull = nearest == 0 ? 1000 : std::max(0.5, 2 + gain);
            appeal = static_cast<float>(pull * pull);
        }
        return appeal;
    }

private:
    double squared_distance(CellId cell) const {
        const Point offset = Point(maze_.grid().centres[cell]) - maze_.grid().centres[finish_];
        return dot(offset, offset);
    }

    /// The squared distance to the finish from the nearest cell in view. It recurses at most look_steps deep.
    double nearest_in_view(CellId from, CellId at, int bends_left, int steps_left) const {
        double nearest = squared_distance(at);
        if (steps_left == 1) return nearest;
        maze_.for_each_exit(at, [&](Link link) {
            if (link.cell == from) return;
            const int left = bends_left - bends(maze_.grid(), from, at, link.cell);
            if (left >= 0) nearest = std::min(nearest, nearest_in_view(at, link.cell, left, steps_left - 1));
        });
        return nearest;
    }

    const Maze& maze_;
    CellId finish_;
    std::vector<float> known_;
};

/// A pencil that never crosses its own line. It draws lots only among ways that could lead to the finish.
/// Dead ends are charged by their chance of being tried first, so a maze without loops needs just one walk.
class Pencil {
public:
    Pencil(const Puzzle& puzzle, const Pruning& pruned)
        : puzzle_(puzzle),
          pruned_(pruned),
          dead_ends_(puzzle.maze.grid(), pruned),
          appeal_(puzzle),
          visited_on_(puzzle.maze.grid().size()) {}

    double walk() {
        ++walk_number_;
        effort_ = 0;
        trail_.clear();
        enter(outside, puzzle_.gates.start.cell, step_cost);
        while (trail_.back().cell != puzzle_.gates.finish.cell) {
            Visit& here = trail_.back();
            const bool was_advancing = here.rivalry < 0;
            if (const CellId next = choose(here); next != outside) {
                enter(here.cell, next,
                      step_cost + bend_cost * bends(puzzle_.maze.grid(), here.from, here.cell, next));
            } else {
                effort_ += backing_share * here.cost + (was_advancing ? dead_end_cost : 0);
                trail_.pop_back();
            }
        }
        return effort_;
    }

private:
    struct Visit {
        CellId from;
        CellId cell;
        double cost;
        double rivalry = -1;  ///< The appeal of the live ways when it last chose here. Negative before that.
    };

    void enter(CellId from, CellId cell, double cost) {
        effort_ += cost;
        visited_on_[cell] = walk_number_;
        trail_.push_back({from, cell, cost});
    }

    /// Returns the next cell on a way that could lead to the finish, or `outside` if none is left.
    CellId choose(Visit& here) {
        const bool first_time = here.rivalry < 0;
        if (first_time) {
            const int glances = dead_ends_.glances_at(here.cell);
            effort_ += glance_cost * std::min(glances, 1);
            // The glances are added one at a time, because each sum is rounded and the result is frozen.
            for (int glance = 1; glance < glances; ++glance) effort_ += glance_cost;
        }
        const CellId onward = pruned_.onward(here.from, here.cell);
        if (onward == outside || dead_ends_.deep_ways_at(here.cell) > 0)
            return choose_at_fork(here, first_time);
        here.rivalry = 0;
        return visited_on_[onward] == walk_number_ ? outside : onward;
    }

    CellId choose_at_fork(Visit& here, bool first_time) {
        live_.clear();
        dead_.clear();
        puzzle_.maze.for_each_exit(here.cell, [&](Link link) {
            if (!pruned_.is_cut(link.cell)) {
                if (visited_on_[link.cell] != walk_number_) live_.push_back(link);
            } else if (!dead_ends_.is_seen_through(link.cell)) {
                dead_.push_back(link);
            }
        });
        const std::size_t ways = live_.size() + dead_.size();
        if (first_time && ways > 1) effort_ += choice_cost * static_cast<double>(ways - 1);

        double rivalry = 0;
        for (const Link link : live_) rivalry += ways > 1 ? appeal_.of(here.cell, link) : 1;
        for (const Link link : dead_) {
            const double appeal = appeal_.of(here.cell, link);
            const double chance_before = first_time ? 0 : appeal / (appeal + here.rivalry);
            effort_ += (appeal / (appeal + rivalry) - chance_before) *
                       dead_ends_.cost(here.from, here.cell, link.cell);
        }
        here.rivalry = rivalry;
        if (live_.size() < 2) return live_.empty() ? outside : live_.front().cell;

        double lot = rivalry * random_.next() / 4294967296.0;
        for (const Link link : live_) {
            lot -= appeal_.of(here.cell, link);
            if (lot < 0) return link.cell;
        }
        return live_.back().cell;
    }

    const Puzzle& puzzle_;
    const Pruning& pruned_;
    DeadEnds dead_ends_;
    Appeal appeal_;
    Random random_{u"pencil"};
    std::vector<std::uint8_t> visited_on_;
    std::vector<Visit> trail_;
    std::vector<Link> live_;
    std::vector<Link> dead_;
    std::uint8_t walk_number_ = 0;
    double effort_ = 0;
};

/// std::log2 differs in its last bit between platforms.
double portable_log2(double number) {
    int exponent = 0;
    double mantissa = 2 * std::frexp(number, &exponent);
    double result = exponent - 1;
    for (int bit = 1; bit <= 30; ++bit) {
        mantissa *= mantissa;
        if (mantissa < 2) continue;
        mantissa /= 2;
        result += std::ldexp(1.0, -bit);
    }
    return result;
}

}  // namespace

double effort(const Puzzle& puzzle) {
    const CellId start = puzzle.gates.start.cell;
    const CellId finish = puzzle.gates.finish.cell;
    const Pruning pruned(puzzle.maze, start, finish);
    const std::size_t route =
        puzzle.route.empty() ? solve(puzzle.maze, pruned, start, finish).size() : puzzle.route.size();
    const int walks = puzzle.maze.grid().size() - pruned.cut_cells().size() > route ? walks_with_loops : 1;
    Pencil pencil(puzzle, pruned);
    double total = 0;
    for (int walk = 0; walk < walks; ++walk) total += pencil.walk();
    return total / walks;
}

double effort_along(const Maze& maze, const std::vector<CellId>& way, const MayPass& may_pass) {
    const std::vector<CellId> previous = flood_where(maze, way, may_pass).previous;
    Puzzle tree{maze, {{way.front(), std::nullopt}, {way.back(), std::nullopt}}, way};
    for (CellId cell = 0; cell < previous.size(); ++cell) {
        maze.for_each_exit(cell, [&](Link link) {
            if (previous[cell] != link.cell && previous[link.cell] != cell) tree.maze.close(link.edge);
        });
    }
    return effort(tree);
}

Level level_of(double effort) {
    const double share =
        portable_log2(effort / effort_at_level_1) / portable_log2(effort_at_level_10 / effort_at_level_1);
    return static_cast<Level>(std::lround(100 + 900 * share));
}

}  // namespace mazepress
