#include <queue>
#include <utility>

#include "core/reveal/thread.hpp"

namespace mazepress {
namespace {

/// The grid inside its rim as blocks of two by two cells, numbered row by row. A walk round the edge of any
/// tree of blocks passes through all their cells (Okamoto and Uehara, 2009).
class Blocks {
public:
    Blocks(const Stencil& stencil, int left, int top)
        : stencil_(stencil),
          left_(left),
          top_(top),
          across_((stencil.columns() - 1 - left) / 2),
          count_(across_ * ((stencil.rows() - 1 - top) / 2)) {}

    int count() const { return count_; }
    int column_of(int block) const { return left_ + 2 * (block % across_); }
    int row_of(int block) const { return top_ + 2 * (block / across_); }
    /// A block's four cells, clockwise from the top left.
    std::array<int, 4> cells_of(int block) const {
        const int first = row_of(block) * stencil_.columns() + column_of(block);
        return {first, first + 1, first + stencil_.columns() + 1, first + stencil_.columns()};
    }
    bool is_inked(int block) const { return cover_of(block) >= 2 * Stencil::full - 2; }

    /// The middle one of those that are inked in the same row as `block`.
    int middle_of_row(int block) const {
        std::vector<int> inked;
        for (int other = block - block % across_; other < block - block % across_ + across_; ++other) {
            if (is_inked(other)) inked.push_back(other);
        }
        return inked[inked.size() / 2];
    }

    /// For each block, the one before it on the way from `root` that crosses the least bare paper. No
    /// way goes below its row, or above that of `top`.
    std::vector<int> ways_from(int root, int top, Random& random) const {
        std::vector<int> previous(static_cast<std::size_t>(count_), -1);
        using Reach = std::tuple<std::int64_t, int, int>;  // Cost, block, and the block before.
        std::priority_queue<Reach, std::vector<Reach>, std::greater<>> queue;
        for (queue.emplace(0, root, root); !queue.empty();) {
            const auto [cost, block, before] = queue.top();
            queue.pop();
            if (previous[static_cast<std::size_t>(block)] >= 0) continue;
            previous[static_cast<std::size_t>(block)] = before;
            for (const int next : {block - across_, block + 1, block + across_, block - 1}) {
                const bool is_beside =
                    next >= top - top % across_ && next < root - root % across_ + across_ &&
                    (next % across_ == block % across_ || next / across_ == block / across_);
                if (!is_beside || previous[static_cast<std::size_t>(next)] >= 0) continue;
                const std::int64_t toll = is_inked(next)
                                              ? 1 + random.below(4)
                                              : std::int64_t{count_} * (4 * Stencil::full - cover_of(next));
                queue.emplace(cost + toll, next, block);
            }
        }
        return previous;
    }

private:
    int cover_of(int block) const { return stencil_.block_cover(column_of(block), row_of(block)); }

    const Stencil& stencil_;
    int left_;
    int top_;
    int across_;
    int count_;
};

/// Leads the thread from a cell to the top (`down` is -1) or bottom (1) row, swerving. Returns where it ends.
int lead_out(Thread& thread, const Stencil& stencil, int cell, int down, Random& random) {
    const int columns = stencil.columns();
    const auto step = [&](int by) {
        thread.tie(cell, cell + by);
        cell += by;
    };
    const auto is_on_rim = [&] { return cell < columns || cell >= columns * (stencil.rows() - 1); };
    for (step(down * columns); !is_on_rim(); step(down * columns)) {
        const int aside = static_cast<int>(random.below(3)) - 1;
        const int column = cell % columns + aside;
        if (aside != 0 && column > 0 && column < columns - 1) step(aside);
    }
    return cell;
}

/// Runs through all four cells of each block in turn, from a top cell of the first to a bottom cell of the
/// last. Returns those two.
std::pair<int, int> lay_spine(Thread& thread, const Blocks& blocks, const std::vector<int>& spine,
                              int columns) {
    const int first = blocks.cells_of(spine.front())[0];
    int cell = first;
    for (std::size_t index = 0; index < spine.size(); ++index) {
        const std::array<int, 4> cells = blocks.cells_of(spine[index]);
        const bool is_last = index + 1 == spine.size();
        const int onward = is_last ? columns : (blocks.cells_of(spine[index + 1])[0] - cells[0]) / 2;
        // It ends beside the cell where it came in. One of those two is on each side of the block.
        const auto entry = static_cast<std::size_t>(std::ranges::find(cells, cell) - cells.begin());
        const bool ends_clockwise = std::ranges::count(cells, cells[(entry + 1) % 4] + onward) == 0;
        for (std::size_t step = 1; step < 4; ++step) {
            const int next = cells[(ends_clockwise ? entry + 4 - step : entry + step) % 4];
            thread.tie(std::exchange(cell, next), next);
        }
        if (is_last) break;
        thread.tie(cell, cell + onward);
        cell += onward;
    }
    return {first, cell};
}

}  // namespace

std::vector<int> route_through(const Stencil& stencil, Random& random) {
    constexpr int rounds = 12;
    const int left = 1 + static_cast<int>(random.below(2));
    const Blocks blocks(stencil, left, 1 + static_cast<int>(random.below(2)));
    std::vector<int> inked;
    for (int block = 0; block < blocks.count(); ++block) {
        if (blocks.is_inked(block)) inked.push_back(block);
    }
    if (inked.empty()) return {};
    const int top = blocks.middle_of_row(inked.front());
    const std::vector<int> previous = blocks.ways_from(blocks.middle_of_row(inked.back()), top, random);

    std::vector<bool> is_laid(previous.size());
    const auto blocks_from = [&](int block) {
        std::vector<int> way;
        for (; !is_laid[static_cast<std::size_t>(block)]; block = previous[static_cast<std::size_t>(block)]) {
            is_laid[static_cast<std::size_t>(block)] = true;
            way.push_back(block);
        }
        return way;
    };
    Thread thread(stencil);
    const auto [first, last] = lay_spine(thread, blocks, blocks_from(top), stencil.columns());
    const int start = lead_out(thread, stencil, first, -1, random);
    lead_out(thread, stencil, last, 1, random);
    for (const int limb : inked) {
        for (const int block : blocks_from(limb)) {
            const std::array<int, 4> cells = blocks.cells_of(block);

            for (std::size_t side = 0; side < 4; ++side) thread.tie(cells[side], cells[(side + 1) % 4]);
        }
    }
    thread.splice_rings(random);
    for (int round = 0; round < rounds; ++round) {
        // A ring that met the line at a bad spot gets its chance as the line shifts.
        if (round == rounds * 2 / 3) thread.drop_rings(start);
        thread.tangle(random);
        thread.fit_to_picture(random);
    }
    return thread.cells_from(start);
}

}  // namespace mazepress
