#include "core/geometry/lines.hpp"
#include "core/textures/strokes.hpp"

namespace mazepress::textures {

namespace {

/// The distance to some lines, at the points of a fine lattice.
class DistanceField {
public:
    DistanceField(const Box& bounds, const std::vector<Polyline>& lines)
        : corner_(bounds.top_left()),
          columns_(static_cast<std::size_t>(bounds.width() / pitch) + 2),
          nearest_(columns_ * (static_cast<std::size_t>(bounds.height() / pitch) + 2), far_away) {
        for (const Polyline& line : lines) {
            for (const Point at : subdivided(line, pitch / 2)) plant(at);
        }
        spread();
        for (std::size_t node = 0; node < nearest_.size(); ++node)
            distances_.push_back(length(nearest_[node] - place_of(node)));
        constexpr int blurs = 3;
        for (int blur = 0; blur < blurs; ++blur) {
            blur_along(1);
            blur_along(columns_);
        }
    }

    /// The lines at `first` from them and at every `step` beyond, by marching squares. Nearer ones come
    /// first.
    std::vector<Polyline> offsets(double first, double step) const {
        std::vector<int> levels;
        levels.reserve(distances_.size());
        for (const double distance : distances_)
            levels.push_back(static_cast<int>(std::max(0.0, (distance - first) / step + 1)));
        std::vector<std::size_t> next = links_between(levels);
        std::vector<bool> is_led_to(next.size());
        for (const std::size_t to : next) {
            if (to != none) is_led_to[to] = true;
        }

        std::vector<std::pair<int, Polyline>> found;
        for (const bool rings : {false, true}) {
            for (std::size_t start = 0; start < next.size(); ++start) {
                if (next[start] == none || (is_led_to[start] && !rings)) continue;
                const int level = std::max(levels[start / 2], levels[far_end(start)]);
                Polyline& line = found.emplace_back(level, Polyline()).second;
                for (std::size_t at = start; at != none; at = std::exchange(next[at], none))
                    line.push_back(crossing(at, first + step * (level - 1)));
            }
        }
        std::ranges::stable_sort(found, {}, [](const auto& one) { return one.first; });
        std::vector<Polyline> lines;
        lines.reserve(found.size());
        for (auto& [level, line] : found) lines.push_back(std::move(line));
        return lines;
    }

private:
    static constexpr double pitch = 0.3;
    static constexpr Point far_away{1e6, 1e6};
    static constexpr std::size_t none = std::numeric_limits<std::size_t>::max();

    Point place_of(std::size_t node) const {
        const std::size_t row = node / columns_;
        return corner_ + Point{static_cast<double>(node - row * columns_), static_cast<double>(row)} * pitch;
    }

    void offer(std::size_t node, Point place, Point candidate) {
        const Point known = nearest_[node] - place;
        if (dot(candidate - place, candidate - place) < dot(known, known)) nearest_[node] = candidate;
    }

    void plant(Point at) {
        const Point offset = (at - corner_) * (1 / pitch);
        const auto column =
            static_cast<std::size_t>(std::clamp(offset.x, 0.0, static_cast<double>(columns_ - 2)));
        const std::size_t row =
            std::min(static_cast<std::size_t>(std::max(0.0, offset.y)), nearest_.size() / columns_ - 2);
        for (const std::size_t step : {std::size_t{0}, std::size_t{1}, columns_, columns_ + 1})
            offer(row * columns_ + column + step, place_of(row * columns_ + column + step), at);
    }

    /// Each node takes the nearest of the points that its neighbours know, in a sweep each way.
    void spread() {
        const std::array steps{std::size_t{1}, columns_ - 1, columns_, columns_ + 1};
        for (int round = 0; round < 2; ++round) {
            for (std::size_t node = 0; node < nearest_.size(); ++node) {
                const Point place = place_of(node);
                for (const std::size_t step : steps)
                    offer(node, place, nearest_[node - std::min(node, step)]);
            }
            for (std::size_t node = nearest_.size(); node-- > 0;) {
                const Point place = place_of(node);
                for (const std::size_t step : steps)
                    offer(node, place, nearest_[std::min(nearest_.size() - 1, node + step)]);
            }
        }
    }

    void blur_along(std::size_t step) {
        const std::vector<double> sharp = distances_;
        for (std::size_t row = columns_; row + columns_ < sharp.size(); row += columns_) {
            for (std::size_t node = row + 1; node + 1 < row + columns_; ++node)
                distances_[node] = (sharp[node - step] + 2 * sharp[node] + sharp[node + step]) / 4;
        }
    }

    // The lattice's edge 2n runs right from node n, and edge 2n + 1 runs down from it.
    std::size_t far_end(std::size_t edge) const { return edge / 2 + (edge % 2 == 0 ? 1 : columns_); }

    Point crossing(std::size_t edge, double distance) const {
        const std::size_t from = edge / 2;
        const std::size_t to = far_end(edge);
        return place_of(from) + (place_of(to) - place_of(from)) *
                                    ((distance - distances_[from]) / (distances_[to] - distances_[from]));
    }

    /// For each edge that a line crosses, the next edge that it crosses.
    std::vector<std::size_t> links_between(const std::vector<int>& levels) const {
        std::vector<std::size_t> next(2 * levels.size(), none);
        for (std::size_t row = 0; row + columns_ < levels.size(); row += columns_) {
            for (std::size_t node = row; node + 1 < row + columns_; ++node) {
                const std::array corners{levels[node], levels[node + 1], levels[node + columns_ + 1],
                                         levels[node + columns_]};
                const std::array edges{2 * node, 2 * (node + 1) + 1, 2 * (node + columns_), 2 * node + 1};
                const auto rise_on = [&](std::size_t side) {
                    return corners[(side + 1) % 4] - corners[side % 4];
                };
                for (std::size_t in = 0; in < 4; ++in) {
                    if (rise_on(in) <= 0) continue;
                    std::size_t out = in + 1;
                    while (rise_on(out) >= 0) ++out;
                    next[edges[in]] = edges[out % 4];
                }
            }
        }
        return next;
    }

    Point corner_;
    std::size_t columns_;
    std::vector<Point> nearest_;
    std::vector<double> distances_;
};

}  // namespace

void draw_offsets(Pen& pen, const std::vector<Polyline>& lines) {
    constexpr double first = 0.97;
    constexpr double step = 0.9;
    for (const Polyline& offset : DistanceField(pen.bounds(), lines).offsets(first, step)) pen.lane(offset);
}

}  // namespace mazepress::textures
