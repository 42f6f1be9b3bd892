#include "core/reveal/thread.hpp"

namespace mazepress {

Thread::Thread(const Stencil& stencil)
    : stencil_(stencil),
      columns_(stencil.columns()),
      ties_(static_cast<std::size_t>(columns_ * stencil.rows())) {
    for (int row = 1; row + 2 < stencil.rows(); ++row) {
        for (int column = 1; column + 2 < columns_; ++column) corners_.push_back(row * columns_ + column);
    }
}

std::uint8_t Thread::bit_towards(int from, int to) const {
    return static_cast<std::uint8_t>((std::abs(to - from) == columns_ ? 4 : 1) << (to > from ? 1 : 0));
}

void Thread::tie(int one, int other) {
    ties_[static_cast<std::size_t>(one)] |= bit_towards(one, other);
    ties_[static_cast<std::size_t>(other)] |= bit_towards(other, one);
}

void Thread::untie(int one, int other) {
    ties_[static_cast<std::size_t>(one)] ^= bit_towards(one, other);
    ties_[static_cast<std::size_t>(other)] ^= bit_towards(other, one);
}

int Thread::worth_of(int cell) const {
    return 2 * stencil_.cover(cell % columns_, cell / columns_) - Stencil::full;
}

std::optional<Thread::Square> Thread::parallel_at(int corner) const {
    const bool top = is_tied(corner, corner + 1);
    const bool left = is_tied(corner, corner + columns_);
    const int far = corner + columns_ + 1;
    if (top == left || top != is_tied(far - 1, far) || left != is_tied(far - columns_, far))
        return std::nullopt;
    return top ? Square{corner, corner + 1, columns_} : Square{corner, corner + columns_, 1};
}

void Thread::turn(const Square& square) {
    untie(square.one, square.two);
    untie(square.one + square.beside, square.two + square.beside);
    tie(square.one, square.one + square.beside);
    tie(square.two, square.two + square.beside);
}

DisjointSets Thread::pieces() const {
    DisjointSets sets(ties_.size());
    for (int cell = 0; cell < std::ssize(ties_); ++cell) {
        for (const int next : {cell + 1, cell + columns_}) {
            if (is_tied(cell, next)) sets.join(static_cast<CellId>(cell), static_cast<CellId>(next));
        }
    }
    return sets;
}

/// Turning a square whose sides belong to two pieces makes them one.
bool Thread::splice_at(int corner, DisjointSets& pieces) {
    const std::optional<Square> square = parallel_at(corner);
    if (!square || !pieces.join(static_cast<CellId>(corner), static_cast<CellId>(corner + square->beside)))
        return false;
    turn(*square);
    return true;
}

void Thread::splice_rings(Random& random) {
    constexpr int passes = 3;
    DisjointSets sets = pieces();
    std::vector<int> corners = corners_;
    random.shuffle(corners);
    for (int pass = 0; pass < passes; ++pass) {
        for (const int corner : corners) splice_at(corner, sets);
    }
}

void Thread::drop_rings(int on_line) {
    DisjointSets sets = pieces();
    for (CellId cell = 0; cell < ties_.size(); ++cell) {
        if (sets.find(cell) != sets.find(static_cast<CellId>(on_line))) ties_[cell] = 0;
    }
}

void Thread::fit_to_picture(Random& random) {
    for (const int corner : corners_) {
        const int far = corner + columns_ + 1;
        for (const Square square : {Square{corner, corner + 1, columns_},
                                    {corner + 1, far, -1},
                                    {far, far - 1, -columns_},
                                    {far - 1, corner, 1}}) {
            if (is_tied(square.one, square.two)) fit(square, random);
        }
    }
}

/// The thread runs from `one` to `two`. It may bulge out over the other two cells, be the bulge and draw
/// back, or take a bend by the opposite corner.
void Thread::fit(const Square& square, Random& random) {
    const auto [one, two, beside] = square;
    const int three = two + beside;
    const int four = one + beside;
    if (!holds(three) && !holds(four)) {
        if (worth_of(three) + worth_of(four) <= 0) return;
        untie(one, two);
        tie(one, four);
        tie(four, three);
        tie(three, two);
    } else if (is_tied(two, three) && is_tied(one, four)) {
        if (worth_of(one) + worth_of(two) >= 0 || is_tied(three, four)) return;
        untie(one, two);
        untie(one, four);
        untie(two, three);
        tie(three, four);
    } else if (is_tied(two, three) && !holds(four)) {
        const int gain = worth_of(four) - worth_of(two);
        if (gain < 0 || (gain == 0 && random.below(2) == 0)) return;
        untie(one, two);
        untie(two, three);
        tie(one, four);
        tie(four, three);
    }
}

/// The chance of turning a square, in eighths. Long straight runs would stand out from the branches round the
/// picture, so they are broken up first.
std::uint32_t Thread::eagerness(const Square& square) const {
    const int along = square.two - square.one;
    std::uint32_t eighths = 1;
    for (const int side : {0, square.beside}) {
        eighths += is_tied(square.one + side, square.one + side - along) ? 1U : 0U;
        eighths += is_tied(square.two + side, square.two + side + along) ? 1U : 0U;
    }
    return eighths * eighths / 4 + 1;
}

/// Turning squares at random leaves rings. Other squares splice them in where they can, and for the rest
/// those first squares are turned back, which always works as nothing that shares a side with one has been
/// touched.
void Thread::tangle(Random& random) {
    std::vector<bool> is_spoken_for(ties_.size());
    std::vector<int> turned;
    for (const int corner : corners_) {
        const std::optional<Square> square = parallel_at(corner);
        if (!square || is_spoken_for[static_cast<std::size_t>(corner)] ||
            random.below(8) >= eagerness(*square))
            continue;
        turn(*square);
        turned.push_back(corner);
        for (const int near : {corner, corner - 1, corner + 1, corner - columns_, corner + columns_})
            is_spoken_for[static_cast<std::size_t>(near)] = true;
    }
    DisjointSets sets = pieces();
    for (const int corner : corners_) {
        if (!is_spoken_for[static_cast<std::size_t>(corner)]) splice_at(corner, sets);
    }
    for (const int corner : turned) splice_at(corner, sets);
}

std::vector<int> Thread::cells_from(int end) const {
    std::vector<int> cells{end};
    for (int before = -1;;) {
        const int cell = cells.back();
        const std::array around{cell - columns_, cell + 1, cell + columns_, cell - 1};
        const auto next =
            std::ranges::find_if(around, [&](int other) { return other != before && is_tied(cell, other); });
        if (next == around.end()) return cells;
        before = cell;
        cells.push_back(*next);
    }
}

}  // namespace mazepress
