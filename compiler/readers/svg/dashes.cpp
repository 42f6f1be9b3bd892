#include <numeric>

#include "compiler/readers/svg/svg_shapes.hpp"
#include "core/geometry/path.hpp"

namespace mazepress {
namespace {

class Dasher {
public:
    Dasher(const std::vector<double>& lengths, double offset, SvgReading& reading)
        : lengths_(lengths), reading_(reading) {
        // The pattern repeats only after two rounds if it has an odd number of lengths.
        const double period = 2 * std::accumulate(lengths.begin(), lengths.end(), 0.0);
        left_ = lengths.front() - (offset - period * std::floor(offset / period));
        while (left_ < 0) turn();
    }

    void add(const Polyline& line, Path& out) {
        if (is_down()) out.move_to(line.front());
        for (std::size_t next = 1; next < line.size(); ++next) {
            const Point run = line[next] - line[next - 1];
            while (left_ < length(run)) {
                const Point at = line[next - 1] + run * (left_ / length(run));
                if (is_down()) out.line_to(at);
                turn();
                if (is_down()) out.move_to(at);
            }
            left_ -= length(run);
            if (is_down()) out.line_to(line[next]);
        }
    }

private:
    bool is_down() const { return turns_ % 2 == 0; }

    void turn() {
        reading_.count(1);
        left_ += lengths_[++turns_ % lengths_.size()];
    }

    const std::vector<double>& lengths_;
    SvgReading& reading_;
    std::size_t turns_ = 0;
    double left_ = 0;  ///< The distance from the last corner to the end of this dash or gap.
};

}  // namespace

Path dashed(const Path& path, const std::vector<double>& lengths, double offset, SvgReading& reading) {
    const Dasher at_start(lengths, offset, reading);
    Path dashes;
    for (const Polyline& line : flatten(path)) Dasher(at_start).add(line, dashes);
    return dashes;
}

}  // namespace mazepress
