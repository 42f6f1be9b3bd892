#include "compiler/kinds/puzzles.hpp"
#include "core/art/lone_road.hpp"
#include "core/design/terrain.hpp"

namespace mazepress {
namespace {

/// In the order in which children master them.
enum class Pattern { straight, wavy, zigzag, looping };

/// Lengths here are whole hundredths of the road's width.
using Hundredths = std::int32_t;

struct Corner {
    Hundredths x;
    Hundredths y;
};

/// The least room that one repeat of a pattern needs, for the road to keep clear of itself.
struct Repeat {
    Hundredths length;
    Hundredths swing;  ///< To each side.
};

constexpr Repeat least_repeat(Pattern pattern) {
    return std::array{Repeat{240, 0}, Repeat{240, 15}, Repeat{160, 80},
                      Repeat{370, 200}}[static_cast<std::size_t>(pattern)];
}

/// Lays a road down the grid, up it and down again, in an odd number of lanes.
class RoadLayer {
public:
    RoadLayer(Hundredths width, Hundredths height, Random& random)
        : width_(width), height_(height), random_(random) {}

    /// Empty if the grid has no room for that pattern.
    std::vector<Corner> lay(Pattern pattern) {
        constexpr Hundredths most_pairs_of_lanes = 10;
        corners_.clear();
        if (pattern == Pattern::straight) return straight();
        const Hundredths most_lanes = width_ / (2 * least_repeat(pattern).swing + road_and_verge);
        if (most_lanes < 1) return {};
        const Hundredths lanes = 1 + 2 * between(0, std::min((most_lanes - 1) / 2, most_pairs_of_lanes));
        const Hundredths lead = lanes == 1 ? 120 : 200;
        if (height_ - 2 * lead < least_repeat(pattern).length * (pattern == Pattern::looping ? 1 : 2))
            return {};
        for (Hundredths lane = 0; lane < lanes; ++lane) {
            const std::size_t first = corners_.size();
            const Hundredths middle = width_ * (2 * lane + 1) / (2 * lanes);
            corners_.push_back({middle, lane == 0 ? 0 : road_and_verge / 2});
            // Among loops, a lane of another pattern is a rest.
            const bool rests = pattern == Pattern::looping && lane % 2 == 1 && between(0, 1) == 0;
            add_lane(rests ? static_cast<Pattern>(between(1, 2)) : pattern, middle,
                     (width_ / lanes - road_and_verge) / 2, lead);
            corners_.push_back({middle, height_ - (lane + 1 == lanes ? 0 : road_and_verge / 2)});
            for (Corner& corner : std::span(corners_).subspan(first))
                corner.y = lane % 2 == 0 ? corner.y : height_ - corner.y;
        }
        return corners_;
    }

private:
    static constexpr Hundredths road_and_verge = 150;

    Hundredths between(Hundredths least, Hundredths most) {
        return least + static_cast<Hundredths>(random_.below(static_cast<std::size_t>(most - least) + 1));
    }

    std::vector<Corner> straight() {
        const Hundredths slant =
            between(0, std::min(width_ - road_and_verge, height_ * 6 / 10)) / 2 * (between(0, 1) * 2 - 1);
        const Hundredths inset = 50 * std::abs(slant) * 2 / height_;
        return {
            {width_ / 2 - slant, inset}, {width_ / 2, height_ / 2}, {width_ / 2 + slant, height_ - inset}};
    }

    void add_lane(Pattern pattern, Hundredths middle, Hundredths most_swing, Hundredths lead) {
        const Repeat least = least_repeat(pattern);
        const Hundredths length = height_ - 2 * lead;
        const Hundredths most_repeats = std::min(length / least.length, 30);
        const Hundredths repeats =
            between(std::min(most_repeats, std::max(2, most_repeats / 2)), most_repeats);
        const Hundredths period = length / repeats;
        // Steeper than this, a zigzag's legs would run into each other.
        const Hundredths steepest =
            pattern == Pattern::looping ? period * 7 / 10 : period * (pattern == Pattern::wavy ? 9 : 12) / 10;
        const Hundredths swing = between(least.swing, std::min(most_swing, steepest));
        Hundredths side = between(0, 1) * 2 - 1;
        const auto add = [&](Hundredths aside, Hundredths y) {
            corners_.push_back({middle + side * aside, y});
        };
        if (pattern == Pattern::zigzag) corners_.insert(corners_.end(), 2, {middle, lead});
        if (pattern != Pattern::zigzag) add(0, lead * 7 / 10);
        for (Hundredths top = lead; top + period <= lead + length; top += period) {
            const Hundredths waist = top + period / 2;
            if (pattern == Pattern::wavy) {
                for (const Hundredths tenths : {3, 7}) add(swing, top + period * tenths / 10);
            } else if (pattern == Pattern::zigzag) {
                corners_.insert(corners_.end(), 2, {middle + side * swing, waist});
            } else {
                const Hundredths radius = std::min((period - road_and_verge) / 2, swing * 55 / 100);
                if (top == lead) add(-swing, top);
                add(-swing, top + period / 5);
                add(swing - 2 * radius, waist + radius);
                add(swing, waist + radius);
                add(swing, waist - radius);
                add(swing - 2 * radius, waist - radius);
                add(-swing, top + period - period / 5);
                if (top + 2 * period > lead + length) add(-swing, top + period);
            }
            if (pattern != Pattern::looping) side = -side;
        }
        if (pattern == Pattern::zigzag) corners_.insert(corners_.end(), 2, {middle, height_ - lead});
        if (pattern != Pattern::zigzag) add(0, height_ - lead * 7 / 10);
    }

    Hundredths width_;
    Hundredths height_;
    Random& random_;
    std::vector<Corner> corners_;
};

/// In hundredths. Steering takes longer the longer a road is for its width, and each bend, sharp corner and
/// crossing adds to it.
std::int64_t steering_effort(const Grid& road) {
    constexpr std::int64_t to_begin = 1300;
    constexpr std::int64_t for_a_width = 140;
    constexpr std::int64_t for_a_half_turn = 600;
    constexpr std::int64_t for_a_corner = 500;
    constexpr std::int64_t for_a_crossing = 2000;
    const auto size_of = [](std::int64_t x, std::int64_t y) {
        return whole_root(static_cast<std::uint64_t>(x * x + y * y));
    };
    std::int64_t effort = to_begin + for_a_crossing * std::ssize(bridges_of(road));
    std::optional<std::array<std::int64_t, 2>> heading;
    for (CellId cell = 1; cell < road.size(); ++cell) {
        const Point run = Point(road.centres[cell]) - road.centres[cell - 1];
        const std::int64_t size = size_of(in_parts(run.x), in_parts(run.y));
        effort += size == 0 ? for_a_corner : for_a_width * size / Terrain::cell;
        if (size == 0) continue;
        const std::array next{for_a_half_turn / 2 * in_parts(run.x) / size,
                              for_a_half_turn / 2 * in_parts(run.y) / size};
        if (heading) effort += size_of(next[0] - (*heading)[0], next[1] - (*heading)[1]);
        heading = next;
    }
    return effort;
}

/// Stay on one road that has no choices.
class PencilPath : public RuledKind {
public:
    PencilPath()
        : RuledKind({.puzzle = "path",
                     .rule = Label::rule_path,
                     .has_cells = false,
                     .example = Miniature{{6, 8}, "example~59"}},
                    {.no_other_grid = "its road is drawn freely, not through cells",
                     .no_other_algorithm = "it has no passages to carve",
                     .no_other_entrance = "its road runs from the top or from the side",
                     .no_braid = "it has no choices",
                     .no_weave = "its loops have their own bridges",
                     .takes_story_outlines = false,
                     .usual_cell = 16}) {}

    /// Of some roads in the pattern that suits the wanted effort, the one nearest to that.
    Puzzle make(std::shared_ptr<const Grid> grid, const Recipe& recipe, Lots& lots) const override {
        constexpr int roads = 24;
        const bool runs_across = recipe.entrance == Entrance::sides;
        const auto width = static_cast<Hundredths>(100 * grid->bounds.width());
        const auto height = static_cast<Hundredths>(100 * grid->bounds.height());
        RoadLayer layer(runs_across ? height : width, runs_across ? width : height, lots.random);
        const std::int64_t wanted = wanted_effort(grid->size(), lots.twist);
        Pattern pattern = pattern_for(wanted);
        std::optional<Puzzle> best;
        std::int64_t least_miss = 0;
        for (int laid = 0; laid < roads || !best; ++laid) {
            if (laid > 0 && laid % roads == 0) pattern = static_cast<Pattern>(static_cast<int>(pattern) - 1);
            std::vector<Point> corners;
            for (const Corner corner : layer.lay(pattern))
                corners.push_back((runs_across ? Point{1.0 * corner.y, 1.0 * corner.x}
                                               : Point{1.0 * corner.x, 1.0 * corner.y}) *
                                  0.01);
            if (corners.empty()) continue;
            Puzzle road = lone_road(corners, grid->bounds);
            const std::int64_t miss = std::abs(steering_effort(road.maze.grid()) - wanted);
            if (best && miss >= least_miss) continue;
            least_miss = miss;
            best = std::move(road);
            if (20 * miss < wanted) break;
        }
        return std::move(*best);
    }

    Level measure(const Puzzle& solved) const override {
        return level_of(static_cast<double>(steering_effort(solved.maze.grid())) / 100);
    }

    Artwork draw(const Puzzle& solved, const ArtOptions& /*options*/) const override {
        return draw_lone_road(solved.maze.grid());
    }

private:
    /// In hundredths. A grid of up to 90 cells is for a three-year-old's first straight line.
    static std::int64_t wanted_effort(std::int64_t cells, int twist) {
        std::int64_t effort = std::max<std::int64_t>(2000, std::min(cells * cells * 3 / 10, 100 * cells));
        for (int step = 0; step < std::abs(twist); ++step)
            effort = twist > 0 ? effort * 11 / 10 : effort * 10 / 11;
        return effort;
    }

    static Pattern pattern_for(std::int64_t effort) {
        if (effort < 2700) return Pattern::straight;
        if (effort < 6400) return Pattern::wavy;
        return effort < 11500 ? Pattern::zigzag : Pattern::looping;
    }
};

}  // namespace

Kind path_puzzle() {
    return std::make_shared<const PencilPath>();
}

}  // namespace mazepress
