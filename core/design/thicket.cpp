#include "core/design/thicket.hpp"

#include <utility>

namespace mazepress {

Thicket::Thicket(const Terrain& terrain, Keenness keenness, Random& random)
    : terrain_(terrain), keenness_(keenness), random_(random), growth_(terrain.grid().size()) {
    taken_.reserve(growth_.size());
}

void Thicket::plant(const Way& way) {
    CellId before = outside;
    for (const Link step : way) {
        growth_[step.cell] = {{std::exchange(before, step.cell), step.edge}, step.cell, 0};
        taken_.push_back(step.cell);
    }
}

bool Thicket::sprout(CellId from, CellId lure, int lured_steps) {
    if (std::ranges::none_of(terrain_.grid().neighbours(from), [&](Link link) { return is_free(link.cell); }))
        return false;
    Shoot shoot{from, from, lure, lured_steps};
    advance(shoot);
    // A branch has one mouth, so the shoot must never back up into the cell that it left.
    shoot.base = shoot.tip;
    shoots_.push_back(shoot);
    return true;
}

void Thicket::sprout_along(const std::vector<CellId>& way) {
    const std::size_t spared = way.size() < 16 ? 1 : 2;
    if (way.size() <= 2 * spared) return;
    const std::size_t length = way.size() - 2 * spared;
    const auto wanted = 1 + static_cast<std::size_t>(terrain_.side() * keenness_.between(110, 65) / 100);
    const int percent_to_finish = std::max(50, keenness_.between(-25, 100));
    const std::size_t stretches = std::clamp<std::size_t>(length / 2, 1, wanted);
    for (std::size_t stretch = 0; stretch < stretches; ++stretch) {
        const std::size_t first = spared + stretch * length / stretches;
        const std::size_t count = spared + (stretch + 1) * length / stretches - first;
        const CellId lure =
            static_cast<int>(random_.below(100)) < percent_to_finish ? way.back() : way.front();
        const std::size_t offset = random_.below(count);
        for (std::size_t tried = 0; tried < count; ++tried) {
            if (sprout(way[first + (offset + tried) % count], lure, terrain_.side() / 2)) break;
        }
    }
}

void Thicket::grow(int rounds) {
    for (; rounds > 0 && !shoots_.empty(); --rounds) {
        std::size_t living = 0;
        for (Shoot& shoot : shoots_) {
            if (advance(shoot)) shoots_[living++] = shoot;
        }
        shoots_.resize(living);
    }
}

void Thicket::fill(std::span<const CellId> gates) {
    const auto exhaust = [&](CellId cell) {
        while (sprout(cell)) grow();
    };
    grow();
    std::size_t next = 0;
    const auto exhaust_the_rest = [&] {
        for (; next < taken_.size() && taken_.size() < growth_.size(); ++next) {
            if (std::ranges::find(gates, taken_[next]) == gates.end()) exhaust(taken_[next]);
        }
    };
    // The order is random, so that a pocket is as likely to open late on the route as early.
    random_.shuffle(taken_);
    exhaust_the_rest();
    for (const CellId gate : gates) {
        exhaust(gate);
        exhaust_the_rest();
    }
}

std::vector<CellId> Thicket::cells_to(CellId cell) const {
    std::vector<CellId> cells(growth_[cell].depth + 1);
    for (CellId& step : cells) step = std::exchange(cell, growth_[cell].back.cell);
    std::ranges::reverse(cells);
    return cells;
}

void Thicket::open_in(Maze& maze) const {
    for (CellId cell = 0; cell < growth_.size(); ++cell) {
        if (growth_[cell].back.cell != outside) maze.open(cell, growth_[cell].back);
    }
}

/// True if the cell is free and has just one free neighbour.
bool Thicket::is_stranded(CellId cell) const {
    return is_free(cell) && std::ranges::count_if(terrain_.grid().neighbours(cell),
                                                  [&](Link link) { return is_free(link.cell); }) == 1;
}

std::optional<Link> Thicket::step_from(CellId cell, const Stride& stride) {
    const Growth& here = growth_[cell];
    const auto can_take = [&](CellId other) { return is_free(other); };
    const auto must_take = [&](CellId other) { return is_stranded(other); };
    const std::optional<Link> step =
        spares_dead_ends_ && std::ranges::any_of(terrain_.grid().neighbours(cell), must_take, &Link::cell)
            ? stride.next(terrain_, here.back.cell, cell, must_take, random_)
            : stride.next(terrain_, here.back.cell, cell, can_take, random_);
    if (!step) return step;
    growth_[step->cell] = {{cell, step->edge}, here.root, here.depth + 1};
    taken_.push_back(step->cell);
    return step;
}

/// Grows a shoot by one step, backing up if it is walled in. Returns false once it has backed out altogether.
bool Thicket::advance(Shoot& shoot) {
    constexpr std::uint32_t pull_of_a_lure = 56;
    const Stride free_stride = Stride::of(keenness_);
    Stride stride = free_stride;
    if (shoot.lured_steps-- > 0) {
        stride.lure = shoot.lure;
        stride.towards_lure = pull_of_a_lure;
    }
    for (;; shoot.tip = growth_[shoot.tip].back.cell) {
        if (const std::optional<Link> step = step_from(shoot.tip, stride)) {
            // A twig is a dead end that shows at a glance, so many of them make a maze gentle.
            const int twig_percent = spares_dead_ends_ ? 0 : keenness_.between(50, -25);
            if (shoot.tip != shoot.base && static_cast<int>(random_.below(100)) < twig_percent)
                step_from(shoot.tip, free_stride);
            shoot.tip = step->cell;
            return true;
        }
        if (shoot.tip == shoot.base) return false;
    }
}

}  // namespace mazepress
