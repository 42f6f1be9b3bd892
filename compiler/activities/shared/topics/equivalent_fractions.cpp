#include <array>
#include <cstddef>

#include "compiler/activities/shared/syllabus/slips.hpp"
#include "compiler/activities/shared/topics/topics.hpp"

namespace mazepress {
namespace {

void draw_equivalent_fractions(Asking& asking) {
    const Number simple = asking.level == 1 ? proper_fraction(asking, {2, 3, 4, 5})
                                            : proper_fraction(asking, {3, 4, 5, 6, 7, 8, 9});
    const auto top = static_cast<int>(simple.numerator());
    const auto bottom = static_cast<int>(simple.denominator());
    const int times = asking.between(2, 6);
    if (asking.level == 3) {
        asking.sum(asking.maths("{}/{}", {top * times, bottom * times}), simple, Written::fraction);
        for (const int by : {1, -1}) {
            if (top + by < bottom) asking.wrong(Number(top + by, bottom), "divided the top wrongly"_say);
            if (top < bottom + by) asking.wrong(Number(top, bottom + by), "divided the bottom wrongly"_say);
        }
        return asking.wrong(Number(top, bottom * times), "changed only the top or only the bottom"_say);
    }
    const int form = asking.level == 1 ? 1 : asking.between(2, 3);
    const Fillings numbers{top, bottom, top * times, bottom * times};
    if (form == 1) asking.gap(asking.maths("{0}/{1} = ?/{3}", numbers), top * times);
    if (form == 2) asking.gap(asking.maths("{0}/{1} = {2}/?", numbers), bottom * times);
    if (form == 3) asking.gap(asking.maths("{2}/{3} = ?/{1}", numbers), top);
    if (form < 3)
        asking.wrong(form == 1 ? top + bottom * (times - 1) : bottom + top * (times - 1),
                     "added the same to the top and the bottom"_say);
    asking.wrong(std::array{top, bottom, top * times}.at(static_cast<std::size_t>(form - 1)),
                 "changed only the top or only the bottom"_say);
    asking.wrong(times, slip::stopped_early);
    asking.out_by(std::array{top, bottom, 1}.at(static_cast<std::size_t>(form - 1)),
                  slip::was_out_in_a_table);
}

}  // namespace

const Topic topic::equivalent_fractions{
    .name = "equivalent-fractions",
    .strand = Strand::parts,
    .youngest = 8,
    .oldest = 12,
    .title = "Equivalent fractions"_say,
    .asks = "Find an equal fraction.",
    .levels = {"A missing top, in a fraction with larger numbers.", "A missing top or bottom, either way.",
               "Lowest terms."},
    .draw = draw_equivalent_fractions,
    .task = "Find the missing number or the simplest fraction, and leave by the path with that answer."_say,
};

}  // namespace mazepress
