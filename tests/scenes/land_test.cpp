#include "core/land/land.hpp"

#include <boost/test/unit_test.hpp>

#include "compiler/foundation/unicode/unicode.hpp"
#include "core/shapes/shapes.hpp"

namespace mazepress::testing {
namespace {

std::size_t cells_joined_to_the_first(const Grid& grid) {
    std::vector<bool> is_seen(grid.size());
    std::vector<CellId> queue{0};
    is_seen[0] = true;
    for (std::size_t next = 0; next < queue.size(); ++next) {
        for (const Link link : grid.neighbours(queue[next])) {
            if (!is_seen[link.cell]) queue.push_back(link.cell);
            is_seen[link.cell] = true;
        }
    }
    return queue.size();
}

void expect_sound_land(const std::shared_ptr<const Grid>& whole, const Lie& lie, int seed) {
    Random random(to_utf16(std::to_string(seed)));
    const std::shared_ptr<const Grid> grid = cut_land(whole, lie, random);
    BOOST_TEST(cells_joined_to_the_first(*grid) == grid->size());
    BOOST_TEST(100 * grid->size() >= 48 * whole->size());
    for (const EdgeId end : grid->ends.value()) BOOST_TEST(std::ranges::count(grid->rim, end) == 1);
}

}  // namespace

BOOST_AUTO_TEST_SUITE(land_tests)

BOOST_AUTO_TEST_CASE(land_of_any_size_and_relief_is_in_one_piece_and_keeps_about_half_of_its_cells_or_more) {
    int seed = 0;
    for (const int columns : {4, 5, 6, 7, 8, 9, 10, 11, 13, 16, 23, 40}) {
        for (const int rows : {4, 5, 6, 7, 8, 9, 10, 12, 14, 16, 18, 22, 26, 33, 41, 80}) {
            const auto whole = std::make_shared<const Grid>(rectangle.make({columns, rows}));
            for (const Relief relief :
                 {Relief::flat, Relief::ledge, Relief::rise, Relief::hill, Relief::peak, Relief::ship}) {
                for (int kind = 0; kind < 16; ++kind) {
                    BOOST_TEST_CONTEXT(columns << "x" << rows << ", relief " << static_cast<int>(relief)
                                               << ", kind " << kind) {
                        expect_sound_land(whole, {{relief}, 6, 6, kind % 2 == 1, kind % 4 > 1, kind == 0},
                                          ++seed);
                    }
                }
            }
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace mazepress::testing
