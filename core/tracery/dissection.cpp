#include "core/tracery/dissection.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace mazepress {
namespace {

constexpr double units_to_a_cell = 1 << 16;

struct Vertex {
    std::int64_t x;
    std::int64_t y;

    static Vertex nearest(Point at) {
        return {std::llround(at.x * units_to_a_cell), std::llround(at.y * units_to_a_cell)};
    }
    Point in_cells() const {
        return Point{static_cast<double>(x), static_cast<double>(y)} * (1 / units_to_a_cell);
    }
    bool operator==(const Vertex&) const = default;
};

/// Positive if `at` is to the right of the line.
std::int64_t side_of(Vertex from, Vertex to, Vertex at) {
    return (to.x - from.x) * (at.y - from.y) - (to.y - from.y) * (at.x - from.x);
}

/// Where a side of a piece begins or ends: a corner of the tiling, or else a crossing, by its number from 1.
struct Joint {
    Vertex at;
    std::size_t crossing = 0;
    bool operator==(const Joint&) const = default;
};

class Dissector {
public:
    Dissector(const Grid& tiling, const std::vector<Polyline>& contours, Vertex nudge)
        : tiling_(tiling), strands_of_tile_(tiling.size()) {
        for (const Polyline& contour : contours) add_contour(contour, nudge);
    }

    /// None if the curve runs exactly through a corner of the tiling, or has one of its own on a wall.
    std::optional<Dissection> run() && {
        for (const Edge& edge : tiling_.edges) {
            if (edge.second != outside) cut_edge(edge);
        }
        for (std::vector<std::size_t>& contour : contours_) cut_contour(contour);
        for (CellId tile = 0; tile < tiling_.size(); ++tile) close_pieces(tile);
        if (is_ambiguous_) return std::nullopt;

        for (TilePiece& piece : result_.pieces) {
            for (PieceSide& side : piece.sides) {
                if (side.beyond != outside) side.beyond = strands_[side.beyond].piece;
            }
        }
        for (std::vector<RimSide>& rim : result_.rims) {
            for (RimSide& side : rim) side.piece = strands_[side.piece].piece;
        }
        return std::move(result_);
    }

private:
    struct Crossing {
        double along;
        Joint joint;
        CellId entered;
    };
    /// A straight part of a contour.
    struct Chord {
        Vertex from;
        Vertex to;
        std::vector<Crossing> crossings{};
    };
    /// A part of a piece's boundary, from joint to joint.
    struct Strand {
        Joint from;
        Joint to;
        std::uint32_t twin;  ///< The same wall from its other side, or `outside` on the curve.
        std::vector<Vertex> via{};
        PieceId piece = outside;
    };

    static std::int64_t band_of(std::int64_t y) { return y >> 16; }

    void add_contour(const Polyline& points, Vertex nudge) {
        // Odd numbers keep the curve off the walls of square cells.
        const auto snapped = [&](Point at) {
            return Vertex{(Vertex::nearest(at).x + nudge.x) | 1, (Vertex::nearest(at).y + nudge.y) | 1};
        };
        std::vector<std::size_t>& contour = contours_.emplace_back();
        for (std::size_t at = 0; at < points.size(); ++at) {
            const Chord chord{snapped(points[at]), snapped(points[(at + 1) % points.size()])};
            if (chord.from == chord.to) continue;
            for (auto band = band_of(std::min(chord.from.y, chord.to.y));
                 band <= band_of(std::max(chord.from.y, chord.to.y)); ++band) {
                bands_[band].push_back(chords_.size());
            }
            contour.push_back(chords_.size());
            chords_.push_back(chord);
        }
    }

    bool is_inside(Vertex at) {
        bool inside = false;
        for (const std::size_t index : bands_[band_of(at.y)]) {
            const Chord& chord = chords_[index];
            if ((chord.from.y <= at.y) == (chord.to.y <= at.y)) continue;
            inside ^= (side_of(chord.from, chord.to, at) > 0) == (chord.to.y > chord.from.y);
        }
        return inside;
    }

    void cut_edge(const Edge& edge) {
        const Point from = edge.course.from;
        const Point to = edge.course.to;
        const bool first_on_right = cross(to - from, tiling_.centres[edge.first] - from) > 0;
        const double radius = length(from);
        const int parts = edge.course.arc ? 3 + static_cast<int>(6 / radius) : 1;
        Vertex previous = Vertex::nearest(from);
        for (int part = 1; part <= parts; ++part) {
            const Vertex next = Vertex::nearest(
                part == parts ? to : unit(from + (to - from) * (1.0 * part / parts)) * radius);
            cut_wall(std::exchange(previous, next), next, first_on_right ? edge.first : edge.second,
                     first_on_right ? edge.second : edge.first);
        }
    }

    void cut_wall(Vertex from, Vertex to, CellId right, CellId left) {
        std::vector<Crossing> crossings;
        const std::int64_t top = std::min(from.y, to.y);
        for (auto band = band_of(top); band <= band_of(std::max(from.y, to.y)); ++band) {
            for (const std::size_t index : bands_[band]) {
                Chord& chord = chords_[index];
                const bool was_met = band > band_of(std::max(top, std::min(chord.from.y, chord.to.y)));
                if (was_met || std::max(chord.from.x, chord.to.x) < std::min(from.x, to.x) ||
                    std::min(chord.from.x, chord.to.x) > std::max(from.x, to.x))
                    continue;
                const auto along_chord = share_to_line(chord.from, chord.to, from, to);
                const auto along_wall = share_to_line(from, to, chord.from, chord.to);
                if (!along_chord || !along_wall) continue;
                is_ambiguous_ |=
                    std::min(*along_chord, *along_wall) == 0 || std::max(*along_chord, *along_wall) == 1;
                const Joint joint{
                    Vertex::nearest(from.in_cells() + (to.in_cells() - from.in_cells()) * *along_wall),
                    ++crossings_made_};
                chord.crossings.push_back(
                    {*along_chord, joint, side_of(from, to, chord.to) > 0 ? right : left});
                crossings.push_back({*along_wall, joint, outside});
            }
        }
        std::ranges::stable_sort(crossings, {}, &Crossing::along);
        bool inside = is_inside(from);
        Joint start{from};
        const auto run_to = [&](const Joint& end) {
            if (std::exchange(inside, !inside)) {
                const auto twin = static_cast<std::uint32_t>(strands_.size() + 1);
                add_strand(right, {start, end, twin});
                add_strand(left, {end, start, twin - 1});
            }
            start = end;
        };
        for (const Crossing& crossing : crossings) run_to(crossing.joint);
        run_to({to});
    }

    /// How far along a segment it meets a line. None if it does not reach it.
    static std::optional<double> share_to_line(Vertex from, Vertex to, Vertex line_from, Vertex line_to) {
        const std::int64_t before = side_of(line_from, line_to, from);
        const std::int64_t after = side_of(line_from, line_to, to);
        if (std::min(before, after) > 0 || std::max(before, after) < 0) return std::nullopt;
        return before == 0 ? 0 : static_cast<double>(before) / static_cast<double>(before - after);
    }

    void add_strand(CellId tile, Strand strand) {
        strands_of_tile_[tile].push_back(static_cast<std::uint32_t>(strands_.size()));
        strands_.push_back(std::move(strand));
    }

    void cut_contour(const std::vector<std::size_t>& contour) {
        std::vector<Crossing> stops;
        for (const std::size_t index : contour) {
            stops.push_back({0, {chords_[index].from}, outside});
            std::ranges::stable_sort(chords_[index].crossings, {}, &Crossing::along);
            stops.insert(stops.end(), chords_[index].crossings.begin(), chords_[index].crossings.end());
        }
        const auto first =
            std::ranges::find_if(stops, [](const Crossing& stop) { return stop.joint.crossing != 0; });
        if (first == stops.end()) {
            Polyline islet;
            for (const Crossing& stop : stops) islet.push_back(stop.joint.at.in_cells());
            if (area_of(islet) > 0) result_.islets.push_back(std::move(islet));
            return;
        }
        std::ranges::rotate(stops, first);
        std::vector<RimSide>& rim = result_.rims.emplace_back();
        for (std::size_t at = 0; at < stops.size(); ++at) {
            const Joint& next = stops[(at + 1) % stops.size()].joint;
            if (stops[at].joint.crossing != 0)
                add_strand(stops[at].entered, {stops[at].joint, next, outside});
            strands_.back().to = next;
            if (next.crossing == 0) strands_.back().via.push_back(next.at);
            rim.push_back({{stops[at].joint.at.in_cells(), next.at.in_cells()},
                           static_cast<PieceId>(strands_.size() - 1)});
        }
    }

    /// Links a tile's strands into pieces. Until run() ends, each side's `beyond` is the number of a strand.
    void close_pieces(CellId tile) {
        const std::vector<std::uint32_t>& own = strands_of_tile_[tile];
        for (const std::uint32_t first : own) {
            if (strands_[first].piece != outside) continue;
            TilePiece& piece = result_.pieces.emplace_back(TilePiece{tile});
            piece.sides.reserve(own.size());
            for (std::uint32_t at = first; strands_[at].piece == outside;) {
                Strand& strand = strands_[at];
                strand.piece = static_cast<PieceId>(result_.pieces.size() - 1);
                Point pen = strand.from.at.in_cells();
                for (const Vertex next : strand.via)
                    piece.sides.push_back({{std::exchange(pen, next.in_cells()), next.in_cells()}, outside});
                piece.sides.push_back({{pen, strand.to.at.in_cells()}, strand.twin});
                const auto next =
                    std::ranges::find(own, strand.to, [&](std::uint32_t one) { return strands_[one].from; });
                is_ambiguous_ |= next == own.end();
                at = next == own.end() ? first : *next;
            }
        }
    }

    const Grid& tiling_;
    std::vector<Chord> chords_;
    std::vector<std::vector<std::size_t>> contours_;
    std::map<std::int64_t, std::vector<std::size_t>> bands_;  ///< The chords in each band, one cell high.
    std::vector<Strand> strands_;
    std::vector<std::vector<std::uint32_t>> strands_of_tile_;
    std::size_t crossings_made_ = 0;
    bool is_ambiguous_ = false;
    Dissection result_;
};

}  // namespace

std::optional<Dissection> dissect(const Grid& tiling, const std::vector<Polyline>& contours) {
    // A nudge too small to see settles a tie.
    for (const std::int64_t nudge : {0, 2, 6, 30, 150, 400, 1000}) {
        if (auto dissection = Dissector(tiling, contours, {nudge, 2 * nudge}).run()) return dissection;
    }
    return std::nullopt;
}

}  // namespace mazepress
