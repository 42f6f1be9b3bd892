#include "core/puzzle/readings.hpp"

#include <map>
#include <set>
#include <unordered_map>
#include <utility>

namespace mazepress {
namespace {

constexpr int longest_gap = 400;

/// A mark, and the neighbouring cell by which a walk comes or goes. That is `outside` where a walk begins.
using Side = std::pair<std::size_t, CellId>;

class WalkReader {
public:
    WalkReader(const Maze& maze, const std::vector<CellId>& marked, std::size_t on_route)
        : maze_(maze), marked_(marked), on_route_(on_route), visited_by_(maze.grid().size(), 0) {
        for (std::size_t mark = 0; mark < marked.size(); ++mark) marks_[marked[mark]] = mark;
    }

    std::vector<Reading> read() && {
        for (std::size_t mark = 0; mark < marked_.size(); ++mark) {
            add(passing_, {mark, outside});
            readings_.back().starts = true;
            maze_.for_each_exit(marked_[mark], [&](Link side) {
                beyond_[{mark, side.cell}] = marks_beyond({mark, side.cell});
                add(passing_, {mark, side.cell});
                if (mark >= on_route_) add(peeping_, {mark, side.cell});
            });
        }
        for (const auto& [side, reading] : passing_) pass_through(side, readings_[reading]);
        for (const auto& [side, reading] : peeping_) {
            for (const Side& next : beyond_.at(side)) {
                if (next.first < on_route_) readings_[reading].next.push_back(passing_.at(next));
            }
        }
        return std::move(readings_);
    }

private:
    void add(std::map<Side, std::size_t>& index, Side side) {
        index[side] = readings_.size();
        readings_.push_back({side.first});
    }

    void pass_through(Side entry, Reading& reading) const {
        maze_.for_each_exit(marked_[entry.first], [&](Link exit) {
            if (exit.cell == entry.second) return;
            for (const Side& next : beyond_.at({entry.first, exit.cell})) {
                reading.next.push_back(passing_.at(next));
                if (entry.first < on_route_ && next.first >= on_route_)
                    reading.next.push_back(peeping_.at(next));
            }
        });
    }

    /// The first marks that a walk can meet once it has left by this side.
    std::vector<Side> marks_beyond(Side exit) {
        struct Step {
            CellId from;
            CellId to;
            int count;
        };
        ++flood_;
        std::vector<Side> found;
        std::vector<Step> queue{{marked_[exit.first], exit.second, 1}};
        for (std::size_t next = 0; next < queue.size(); ++next) {
            const Step step = queue[next];
            if (const auto mark = marks_.find(step.to); mark != marks_.end()) {
                if (mark->second != exit.first) found.emplace_back(mark->second, step.from);
            } else if (std::exchange(visited_by_[step.to], flood_) != flood_ && step.count <= longest_gap) {
                maze_.for_each_exit(step.to, [&](Link link) {
                    queue.push_back({step.to, link.cell, step.count + 1});
                });
            }
        }
        return found;
    }

    const Maze& maze_;
    const std::vector<CellId>& marked_;
    std::size_t on_route_;
    std::unordered_map<CellId, std::size_t> marks_;
    std::vector<std::size_t> visited_by_;
    std::size_t flood_ = 0;
    std::map<Side, std::vector<Side>> beyond_;
    std::map<Side, std::size_t> passing_;
    std::map<Side, std::size_t> peeping_;
    std::vector<Reading> readings_;
};

/// Cells that are not square stand in no true rows or columns, so the page is cut into bands of several
/// widths.
std::set<std::vector<std::size_t>> lines_of_marks(const Grid& grid, const std::vector<CellId>& marked) {
    std::set<std::vector<std::size_t>> lines;
    for (const bool across : {true, false}) {
        for (const auto& [width, shift] :
             {std::pair(0.2, 0.03), {0.6, 0.03}, {0.6, 0.33}, {1.0, 0.03}, {1.0, 0.53}}) {
            std::map<double, std::vector<std::pair<double, std::size_t>>> bands;
            for (std::size_t mark = 0; mark < marked.size(); ++mark) {
                const Point at = grid.centres[marked[mark]];
                bands[std::floor(((across ? at.y : at.x) + shift) / width)].emplace_back(across ? at.x : at.y,
                                                                                         mark);
            }
            for (auto& band : bands) {
                std::ranges::sort(band.second);
                std::vector<std::size_t> line;
                for (const auto& place : band.second) line.push_back(place.second);
                if (across) lines.emplace(line.rbegin(), line.rend());
                lines.insert(std::move(line));
            }
        }
    }
    return lines;
}

}  // namespace

std::vector<Reading> readings_of(const Maze& maze, const std::vector<CellId>& marked, std::size_t on_route) {
    std::vector<Reading> readings = WalkReader(maze, marked, on_route).read();
    for (const std::vector<std::size_t>& line : lines_of_marks(maze.grid(), marked)) {
        for (const std::size_t mark : line) {
            if (mark != line.front()) readings.back().next.push_back(readings.size());
            readings.push_back({.mark = mark, .starts = true, .in_line = true});
        }
    }
    return readings;
}

}  // namespace mazepress
