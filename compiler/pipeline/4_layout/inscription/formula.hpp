#pragma once

#include <cstddef>
#include <memory>
#include <string_view>
#include <vector>

#include "compiler/foundation/typed/maths.hpp"
#include "compiler/pipeline/4_layout/canvas/canvas.hpp"

namespace mazepress {

/// Whether a line may break inside a sum.
enum class Ties { kept, broken };

/// Text with its maths set as a textbook sets it. It is measured in ems, and can then be drawn at any size.
class Formula {
public:
    /// A line feed in the phrase always starts a new line. `read` finds the maths in each.
    Formula(Canvas& canvas, const Phrase& phrase, Maths (*read)(std::string_view) = read_maths);

    /// The same, but set only once for all the pages of a pack.
    static std::shared_ptr<const Formula> shared(Canvas& canvas, const Phrase& phrase);

    bool is_empty() const { return words_.empty(); }
    /// False if it is only words and numbers on one baseline.
    bool has_maths() const { return has_maths_; }
    /// The size of its smallest type, as a share of its own.
    double least_scale() const { return least_scale_; }

    /// Its size when it is wrapped to `width`. It is wider than that only if one word is.
    Size size_in(double width, Ties ties = Ties::kept) const;

    /// Draws it from the top of `room`, whose width wraps it. `size` and `room` are in millimetres.
    void draw(Canvas& canvas, const Box& room, double size, Ties ties, Align align,
              Colour colour = black) const;

private:
    struct Piece {
        Line line;
        Point at;
        double scale;
    };

    /// Some ink, and the room that it takes round its baseline.
    struct Cluster {
        std::vector<Piece> pieces{};
        std::vector<Polyline> strokes{};
        double width = 0;
        double above = 0;
        double below = 0;

        /// Takes in the other, with its origin at `at`.
        void add(Cluster other, Point at, double scale = 1);
    };

    enum class Joint { space, tie, seam, new_line };

    struct Word {
        Cluster ink;
        Joint before;
        bool runs_from_the_right = false;
    };

    /// The words of a line.
    struct Row {
        std::size_t end;
        double width = 0;
        double above = 0;
        double below = 0;
    };

    class Setter;

    double space_before(std::size_t word) const;
    Row row_from(std::size_t first, double width, Ties ties) const;
    std::vector<std::size_t> from_the_left(std::size_t first, std::size_t end) const;

    std::vector<Word> words_;
    Line space_;
    bool has_maths_ = false;
    bool lacks_a_character_ = false;
    bool runs_from_the_right_ = false;
    double least_scale_ = 1;
};

}  // namespace mazepress
