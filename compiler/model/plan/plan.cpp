#include "compiler/model/plan/plan.hpp"

namespace mazepress {

std::string week_that_numbers(const Sheet& sheet, const Pack& pack) {
    const bool is_a_book = pack.facing_pages || *pack.printer || !pack.front_matter.empty();
    const bool each_pupil_counts = *sheet.roster && pack.number_within == Within::pupil;
    return is_a_book && !each_pupil_counts ? "" : week_key(*sheet.week);
}

}  // namespace mazepress
