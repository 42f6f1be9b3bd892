#include "compiler/pipeline/4_layout/inscription/formula.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>
#include <string>
#include <utility>

#include "compiler/foundation/unicode/unicode.hpp"
#include "compiler/foundation/words/words.hpp"
#include "compiler/pipeline/4_layout/canvas/shapes.hpp"
#include "core/art/artwork.hpp"

namespace mazepress {
namespace {

// These are in ems.
constexpr double figure_height = 0.72;
constexpr double between_formula_rows = 0.46;
constexpr double formula_stroke = 0.065;
constexpr double maths_axis = 0.35;  ///< How far a fraction's bar is over the baseline.
constexpr double round_a_bar = 0.17;
constexpr double beside_a_fraction = 0.1;
constexpr double before_a_mixed_fraction = 0.06;
constexpr double gap_side = 0.98;
constexpr double script_scale = 0.7;

}  // namespace

void Formula::Cluster::add(Cluster other, Point at, double scale) {
    for (Piece& piece : other.pieces)
        pieces.push_back({std::move(piece.line), at + piece.at * scale, piece.scale * scale});
    for (Polyline& stroke : other.strokes) {
        for (Point& corner : stroke) corner = at + corner * scale;
        strokes.push_back(std::move(stroke));
    }
    width = std::max(width, at.x + other.width * scale);
    above = std::max(above, other.above * scale - at.y);
    below = std::max(below, other.below * scale + at.y);
}

/// Sets the parts of maths as clusters.
class Formula::Setter {
public:
    Setter(Canvas& canvas, Position at, Formula& formula) : canvas_(canvas), at_(at), formula_(formula) {}

    void add_line(const Maths& maths) {
        Joint joint = Joint::new_line;
        bool is_joined = false;
        for (std::size_t place = 0; place < maths.size(); ++place) {
            const MathsPart& part = maths[place];
            if (part.kind == MathsPart::Kind::space ||
                (part.kind == MathsPart::Kind::tie && !is_in_a_mixed_number(maths, place))) {
                if (std::exchange(is_joined, false))
                    joint = part.kind == MathsPart::Kind::tie ? Joint::tie : Joint::space;
                continue;
            }
            for (const MathsPart& piece : at_its_seams(part)) {
                if (!std::exchange(is_joined, false)) formula_.words_.push_back({{}, joint});
                Word& word = formula_.words_.back();
                word.runs_from_the_right |= direction_of(piece.text) == Direction::right_to_left;
                append(word.ink, piece, is_in_a_mixed_number(maths, place));
                joint = Joint::seam;
            }
            is_joined = true;
        }
    }

private:
    static bool is_in_a_mixed_number(const Maths& maths, std::size_t place) {
        if (maths[place].kind != MathsPart::Kind::tie || place == 0 || place + 1 == maths.size())
            return false;
        const std::string& before = maths[place - 1].text;
        return maths[place + 1].kind == MathsPart::Kind::fraction && !before.empty() &&
               before.back() >= '0' && before.back() <= '9';
    }

    /// A long word may break after a hyphen, or between the words of a script that has no spaces.
    std::span<const MathsPart> at_its_seams(const MathsPart& part) {
        constexpr std::size_t longest_whole = 12;
        if (part.kind != MathsPart::Kind::upright || part.text.size() <= longest_whole) return {&part, 1};
        seams_.clear();
        std::size_t start = 0;
        for (const std::size_t end : line_starts(part.text)) {
            seams_.push_back({part.kind, part.text.substr(start, end - start)});
            start = end;
        }
        return seams_;
    }

    Cluster cluster_of(const Maths& maths) {
        Cluster cluster;
        for (std::size_t place = 0; place < maths.size(); ++place)
            append(cluster, maths[place], is_in_a_mixed_number(maths, place));
        return cluster;
    }

    void append(Cluster& cluster, const MathsPart& part, bool is_thin) {
        using enum MathsPart::Kind;
        const Point end{cluster.width, 0};
        formula_.has_maths_ |= part.kind != upright && part.kind != space && part.kind != tie;
        switch (part.kind) {
            case upright: return append_text(cluster, canvas_.shaped({part.text, at_}));
            case italic: return append_text(cluster, canvas_.in_italics(part.text));
            case space:
            case tie: cluster.width += is_thin ? before_a_mixed_fraction : formula_.space_.width; return;
            case gap: return cluster.add(gap_box(), end);
            case fraction:
                return cluster.add(fraction_of(cluster_of(part.over), cluster_of(part.under)), end);
            case root: return cluster.add(root_of(cluster_of(part.over), part.text), end);
            case raised:
                formula_.least_scale_ = script_scale;
                return cluster.add(cluster_of(part.over), end + Point{0.03, -0.4}, script_scale);
        }
    }

    /// Tails and accents are left to the space between lines, so that every word has its baseline at one
    /// height.
    void append_text(Cluster& cluster, Line line) {
        constexpr double room_for_tails = 0.28;
        formula_.lacks_a_character_ |= line.missing != 0;
        cluster.above = std::max({cluster.above, figure_height, -line.ink.top - room_for_tails});
        cluster.below = std::max(cluster.below, line.ink.bottom - room_for_tails);
        const double start = std::exchange(cluster.width, cluster.width + line.width);
        cluster.pieces.push_back({std::move(line), {start, 0}, 1});
    }

    static Cluster gap_box() {
        const Box box = Box::around({gap_side / 2 + 0.05, -figure_height / 2}, {gap_side, gap_side});
        Polyline outline = corners_of(box);
        outline.push_back(outline.front());
        return {{}, {outline}, box.right + 0.05, -box.top, box.bottom};
    }

    static Cluster fraction_of(Cluster top, Cluster bottom) {
        const double width = std::max(top.width, bottom.width) + 3 * beside_a_fraction;
        const Point over{(width - top.width) / 2, -maths_axis - round_a_bar - top.below};
        const Point under{(width - bottom.width) / 2, -maths_axis + round_a_bar + bottom.above};
        Cluster both{
            {}, {{{beside_a_fraction, -maths_axis}, {width - beside_a_fraction, -maths_axis}}}, width};
        both.add(std::move(top), over);
        both.add(std::move(bottom), under);
        return both;
    }

    Cluster root_of(Cluster inside, const std::string& index) {
        constexpr double sign_width = 0.62;
        constexpr double index_scale = 0.6;
        const double left = index.empty() ? 0.04 : 0.2;
        const double top = -inside.above - round_a_bar;
        const double foot = inside.below + 0.06;
        const double end = left + sign_width + inside.width + 0.1;
        Cluster all{{},
                    {{{left, foot - 0.4},
                      {left + 0.12, foot - 0.47},
                      {left + 0.3, foot},
                      {left + sign_width - 0.06, top},
                      {end, top}}},
                    end + 0.05,
                    -top,
                    foot};
        all.add(std::move(inside), {left + sign_width, 0});
        if (index.empty()) return all;
        formula_.least_scale_ = index_scale;
        all.add(cluster_of({{MathsPart::Kind::upright, index}}), {0.1, foot - 0.6}, index_scale);
        return all;
    }

    Canvas& canvas_;
    Position at_;
    Formula& formula_;
    Maths seams_;
};

Formula::Formula(Canvas& canvas, const Phrase& phrase, Maths (*read)(std::string_view)) {
    if (phrase->empty()) return;
    runs_from_the_right_ = direction_of(*phrase) == Direction::right_to_left;
    if (has_part(*phrase, " ")) space_ = canvas.shaped({" "});
    Setter setter(canvas, phrase.at, *this);
    for (const std::string_view line : split(*phrase, '\n')) setter.add_line(read(line));
}

std::shared_ptr<const Formula> Formula::shared(Canvas& canvas, const Phrase& phrase) {
    const auto make = [&] { return std::make_shared<const Formula>(canvas, phrase); };
    const std::shared_ptr<const Formula> known = canvas.formula(*phrase, make);
    // Each page must report a missing character for itself, whichever thread came first.
    return known->lacks_a_character_ ? make() : known;
}

double Formula::space_before(std::size_t word) const {
    return words_[word].before == Joint::seam ? 0 : space_.width;
}

Formula::Row Formula::row_from(std::size_t first, double width, Ties ties) const {
    Row row{first};
    Row whole_words{first};
    for (; row.end < words_.size(); ++row.end) {
        const Word& word = words_[row.end];
        if (row.end > first && word.before == Joint::new_line) break;
        if (word.before != Joint::tie || ties == Ties::broken) whole_words = row;
        row.width += (row.end > first ? space_before(row.end) : 0) + word.ink.width;
        if (row.width > width + 1e-9 && whole_words.end > first) return whole_words;
        row.above = std::max(row.above, word.ink.above);
        row.below = std::max(row.below, word.ink.below);
    }
    return row;
}

Size Formula::size_in(double width, Ties ties) const {
    Size size;
    for (std::size_t first = 0; first < words_.size();) {
        const Row row = row_from(first, width, ties);
        size = {std::max(size.width, row.width),
                size.height + (first > 0 ? between_formula_rows : 0) + row.above + row.below};
        first = row.end;
    }
    return size;
}

/// A sum keeps its own order within a line that runs from the right.
std::vector<std::size_t> Formula::from_the_left(std::size_t first, std::size_t end) const {
    std::vector<std::size_t> order(end - first);
    std::iota(order.begin(), order.end(), first);
    const auto goes_against_the_line = [&](std::size_t word) {
        return words_[word].runs_from_the_right != runs_from_the_right_;
    };
    for (auto run = order.begin();
         (run = std::find_if(run, order.end(), goes_against_the_line)) != order.end();) {
        const auto run_end = std::find_if_not(run, order.end(), goes_against_the_line);
        std::reverse(std::exchange(run, run_end), run_end);
    }
    if (runs_from_the_right_) std::ranges::reverse(order);
    return order;
}

void Formula::draw(Canvas& canvas, const Box& room, double size, Ties ties, Align align,
                   Colour colour) const {
    const double share = align == Align::centre ? 0.5 : static_cast<double>(align == Align::right);
    std::vector<Text> texts;
    // Pieces that follow each other on one baseline are one text, so that they can be copied as one.
    const auto write = [&](const Line& line, Point origin, double scale) {
        Text* last = texts.empty() ? nullptr : &texts.back();
        if (!last || last->size != size * scale ||
            length(last->origin + Point{last->line.width * last->size, 0} - origin) > 1e-6)
            return texts.push_back({line, origin, size * scale, colour});
        last->line.runs.insert(last->line.runs.end(), line.runs.begin(), line.runs.end());
        if (line.ink.width() > 0)
            last->line.ink = last->line.ink.joined(line.ink.moved({last->line.width, 0}));
        last->line.width += line.width;
    };
    Path strokes;
    double top = room.top;
    for (std::size_t first = 0; first < words_.size();) {
        const Row row = row_from(first, room.width() / size, ties);
        Point pen{room.left + share * (room.width() - row.width * size), top + row.above * size};
        const std::vector<std::size_t> order = from_the_left(first, row.end);
        for (std::size_t place = 0; place < order.size(); ++place) {
            const Cluster& ink = words_[order[place]].ink;
            const double space =
                place > 0 ? space_before(std::max(order[place], order[place - 1])) * size : 0;
            if (space > 0 && !texts.empty() && texts.back().origin.y == pen.y) write(space_, pen, 1);
            pen.x += space;
            for (const Piece& piece : ink.pieces) write(piece.line, pen + piece.at * size, piece.scale);
            for (const Polyline& stroke : ink.strokes) {
                strokes.move_to(snapped(pen + stroke.front() * size));
                for (const Point corner : std::span(stroke).subspan(1))
                    strokes.line_to(snapped(pen + corner * size));
            }
            pen.x += ink.width * size;
        }
        top += (row.above + row.below + between_formula_rows) * size;
        first = row.end;
    }
    for (Text& text : texts) canvas.text(std::move(text.line), snapped(text.origin), text.size, colour);
    if (strokes.steps() > 0)
        canvas.stroke(kept(std::move(strokes)), {}, std::max(thinnest_line, formula_stroke * size), colour);
}

}  // namespace mazepress
