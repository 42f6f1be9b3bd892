#include <utility>

#include "core/design/design.hpp"

namespace mazepress {
namespace {

/// One attempt at the tree that open_crossroads() describes, grown from a given route.
class Crossroads {
public:
    Crossroads(const Grid& grid, const Way& route, Random& random)
        : grid_(grid), random_(random), route_(cells_of(route)), places_(grid.size()) {
        CellId before = route.front().cell;
        places_[before] = {{before, 0}, before};
        for (const Link step : std::span(route).subspan(1)) {
            take(std::exchange(before, step.cell), step);
            places_[step.cell].root = step.cell;
        }
    }

    /// Grows the branches. Returns false if it leaves a cell unreached, or fewer than two forks on the route.
    bool grow(std::size_t forks) {
        fork_the_route(std::min(forks, (route_.size() - 2) / 3));
        grow_shoots();
        for (const Joint joint : {Joint::off_the_route, Joint::at_a_fork, Joint::anywhere}) {
            while (join_pockets(joint)) join_pockets(Joint::off_the_route);
        }
        return std::ranges::count(places_, outside, &Place::root) == 0 && forks_on_route() >= 2;
    }

    /// Scores the tree. It favours the `wanted` number of forks, and wrong turns that fork again.
    int merit(std::size_t wanted) const {
        std::vector<int> cells(places_.size());
        std::vector<bool> forks_again(places_.size());
        for (CellId cell = 0; cell < places_.size(); ++cell) {
            const CellId root = places_[cell].root;
            ++cells[root];
            if (root != cell && is_fork(cell)) forks_again[root] = true;
        }
        const auto forks = static_cast<int>(forks_on_route());
        int merit = 3 * forks - 8 * std::max(0, forks - static_cast<int>(wanted));
        for (const CellId cell : route_) {
            if (is_fork(cell))
                merit += (forks_again[cell] ? 2 : 0) - (cells[cell] <= places_[cell].ways_on ? 6 : 0);
        }
        return merit;
    }

    std::vector<CellId> open_in(Maze& maze) const {
        for (CellId cell = 0; cell < places_.size(); ++cell) {
            if (cell != route_.front()) maze.open(places_[cell].back.edge);
        }
        return route_;
    }

private:
    enum class Heading { into_the_open, along_the_walls };
    /// Where a pocket of free cells may be joined to the tree.
    enum class Joint { off_the_route, at_a_fork, anywhere };

    struct Place {
        Link back{outside, 0};
        CellId root = outside;  ///< Where its branch leaves the route. `outside` while the cell is free.
        int ways_on = 0;
    };
    struct Shoot {
        CellId tip;
        int steps_to_a_fork;
    };

    bool is_free(CellId cell) const { return places_[cell].root == outside; }
    bool is_fork(CellId cell) const { return places_[cell].ways_on > 1; }
    std::size_t forks_on_route() const {
        return static_cast<std::size_t>(
            std::ranges::count_if(route_, [&](CellId cell) { return is_fork(cell); }));
    }
    int free_neighbours(CellId cell) const {
        return static_cast<int>(
            std::ranges::count_if(grid_.neighbours(cell), [&](Link link) { return is_free(link.cell); }));
    }

    bool can_branch(CellId cell) const {
        const Place& place = places_[cell];
        if (is_free(cell) || cell == route_.front() || cell == route_.back() || place.ways_on == 3)
            return false;
        if (place.ways_on != 1) return true;
        return !is_fork(place.back.cell) && std::ranges::none_of(grid_.neighbours(cell), [&](Link link) {
            return places_[link.cell].back.cell == cell && (is_fork(link.cell) || link.cell == route_.back());
        });
    }

    CellId take(CellId from, Link step) {
        places_[step.cell] = {{from, step.edge}, places_[from].root};
        ++places_[from].ways_on;
        return step.cell;
    }

    /// Picks a step into a free cell, if there is one. Keeping along the walls leaves few pockets.
    std::optional<Link> step_from(CellId cell, Heading heading) {
        std::optional<Link> best;
        int most = 0;
        for (const Link link : grid_.neighbours(cell)) {
            if (!is_free(link.cell)) continue;
            const int score = (heading == Heading::into_the_open ? 4 : -4) * free_neighbours(link.cell) +
                              static_cast<int>(random_.below(4));
            if (best && score <= most) continue;
            most = score;
            best = link;
        }
        return best;
    }

    /// Makes one fork in each of `forks` equal stretches of the route, with a wrong turn two cells deep.
    void fork_the_route(std::size_t forks) {
        const std::size_t length = route_.size() - 2;
        for (std::size_t stretch = 0; stretch < forks; ++stretch) {
            const std::size_t first = 1 + stretch * length / forks;
            const std::size_t count = 1 + (stretch + 1) * length / forks - first;
            const std::size_t offset = random_.below(count);
            for (std::size_t tried = 0; tried < count; ++tried) {
                const CellId fork = route_[first + (offset + tried) % count];
                const std::optional<Link> mouth =
                    can_branch(fork) ? step_from(fork, Heading::into_the_open) : std::nullopt;
                if (!mouth || free_neighbours(mouth->cell) == 0) continue;
                take(fork, *mouth);
                shoots_.push_back(
                    {take(mouth->cell, step_from(mouth->cell, Heading::into_the_open).value()), 0});
                break;
            }
        }
    }

    void grow_shoots() {
        while (!shoots_.empty()) {
            for (const Shoot shoot : std::exchange(shoots_, {})) advance(shoot);
        }
    }

    void advance(Shoot shoot) {
        const bool is_due = shoot.steps_to_a_fork <= 0;
        const std::optional<Link> step =
            step_from(shoot.tip, is_due ? Heading::into_the_open : Heading::along_the_walls);
        if (!step) return;
        take(shoot.tip, *step);
        const std::optional<Link> other =
            is_due && can_branch(shoot.tip) ? step_from(shoot.tip, Heading::along_the_walls) : std::nullopt;
        if (!other) return shoots_.push_back({step->cell, shoot.steps_to_a_fork - 1});
        take(shoot.tip, *other);
        for (const CellId tip : {step->cell, other->cell})
            shoots_.push_back({tip, 4 + static_cast<int>(random_.below(6))});
    }

    /// Grows into the free cells from every place that `joint` allows. Returns false if there was none.
    bool join_pockets(Joint joint) {
        constexpr int never = std::numeric_limits<int>::max();
        bool joined = false;
        for (CellId cell = 0; cell < places_.size(); ++cell) {
            const bool may = places_[cell].root != cell || joint == Joint::anywhere ||
                             (joint == Joint::at_a_fork && is_fork(cell));
            const std::optional<Link> step =
                may && can_branch(cell) ? step_from(cell, Heading::along_the_walls) : std::nullopt;
            if (!step) continue;
            shoots_.push_back({take(cell, *step), never});
            grow_shoots();
            joined = true;
        }
        return joined;
    }

    const Grid& grid_;
    Random& random_;
    std::vector<CellId> route_;
    std::vector<Place> places_;
    std::vector<Shoot> shoots_;
};

}  // namespace

std::vector<CellId> open_crossroads(Maze& maze, CellId start, CellId finish, std::size_t forks,
                                    Random& random) {
    constexpr int most_tries = 40;
    constexpr int enough_found = 6;
    constexpr Keenness keenness{45};
    const Terrain terrain(maze.grid());
    std::optional<Crossroads> best;
    int most_merit = 0;
    for (int tried = 0, found = 0; tried < most_tries && found < enough_found; ++tried) {
        Crossroads tree(maze.grid(), lay_tour(terrain, {start, finish, keenness}, random), random);
        if (!tree.grow(forks)) continue;
        ++found;
        const int merit = tree.merit(forks);
        if (best && merit <= most_merit) continue;
        most_merit = merit;
        best.emplace(std::move(tree));
    }
    return best ? best->open_in(maze) : std::vector<CellId>();
}

}  // namespace mazepress
