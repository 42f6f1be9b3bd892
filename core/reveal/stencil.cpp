#include "core/reveal/stencil.hpp"

#include <utility>

namespace mazepress {
namespace {

constexpr std::int64_t parts_of_a_cell = 64;

/// For each of four samples in each of the `cells`, the pixel that it falls on, or -1. The `pixels` are
/// centred, and span that many parts of a cell.
std::vector<int> pixels_under(int cells, std::int64_t span, int pixels) {
    std::vector<int> under;
    for (std::int64_t at = parts_of_a_cell / 8; at < parts_of_a_cell * cells; at += parts_of_a_cell / 4) {
        const std::int64_t inside = at - (parts_of_a_cell * cells - span) / 2;
        under.push_back(inside < 0 || inside >= span ? -1 : static_cast<int>(inside * pixels / span));
    }
    return under;
}

}  // namespace

Stencil::Stencil(const Mask& picture, int columns, int rows, int tallest)
    : columns_(columns), rows_(rows), cover_(static_cast<std::size_t>(columns * rows)) {
    if (std::min(columns, rows) < 4) return;
    const std::int64_t room_across = parts_of_a_cell * (columns - 2);
    const std::int64_t room_down = parts_of_a_cell * (rows - 2);
    const std::int64_t width = std::min(room_across, room_down * picture.width / picture.height);
    const std::int64_t height =
        std::min(room_down, room_across * picture.height * tallest / 100 / picture.width);
    const std::vector<int> across = pixels_under(columns, width, picture.width);
    const std::vector<int> down = pixels_under(rows, height, picture.height);
    for (std::size_t y = 0; y < down.size(); ++y) {
        for (std::size_t x = 0; x < across.size(); ++x) {
            if (picture.at(across[x], down[y])) ++cover_[y / 4 * static_cast<std::size_t>(columns) + x / 4];
        }
    }
}

Stencil Stencil::transposed() const {
    Stencil turned = *this;
    std::swap(turned.columns_, turned.rows_);
    auto next = turned.cover_.begin();
    for (int column = 0; column < columns_; ++column) {
        for (int row = 0; row < rows_; ++row) *next++ = static_cast<std::uint8_t>(cover(column, row));
    }
    return turned;
}

int Stencil::least_blur() const {
    return blur([&](int column, int row) {
        const int best_block = std::max({block_cover(column - 1, row - 1), block_cover(column, row - 1),
                                         block_cover(column - 1, row), block_cover(column, row)});
        return 2 * cover(column, row) >= full && best_block >= 3 * full - full / 2;
    });
}

}  // namespace mazepress
