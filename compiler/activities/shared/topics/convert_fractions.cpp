#include <string>

#include "compiler/activities/shared/syllabus/slips.hpp"
#include "compiler/activities/shared/topics/topics.hpp"

namespace mazepress {
namespace {

void draw_convert_fractions(Asking& asking) {
    const Number share = asking.level == 1 ? proper_fraction(asking, {10, 100})
                                           : proper_fraction(asking, {2, 4, 5, 8, 20, 25});
    const auto top = static_cast<int>(share.numerator());
    const auto bottom = static_cast<int>(share.denominator());
    const bool is_a_percentage = asking.level == 3;
    const bool is_from_a_decimal = is_a_percentage && asking.flip();
    const int scale = is_a_percentage ? 100 : 1;
    const std::string given = asking.text(share, is_from_a_decimal ? Written::decimal : Written::fraction);
    asking.ask(asking.say(is_a_percentage ? "{0} as a percentage"_say : "{0} as a decimal"_say, {given}),
               share * scale, Written::decimal, is_a_percentage ? "%" : "");
    asking.wrong(share * scale / 10, slip::misplaced_point);
    asking.wrong(share * scale * 10, slip::misplaced_point);
    if (is_from_a_decimal) return asking.wrong(share, "did not multiply by 100"_say);
    if (asking.level > 1)
        asking.wrong(Number(top * scale, top < 10 && !is_a_percentage ? 10 : 100),
                     "used only the top number"_say);
    if (!is_a_percentage && bottom < 100)
        asking.wrong(Number(bottom, bottom < 10 ? 10 : 100) + top,
                     "wrote the two numbers on each side of the point"_say);
    asking.out_by({scale, bottom}, slip::was_out_in_the_top);
}

}  // namespace

const Topic topic::convert_fractions{
    .name = "convert-fractions",
    .strand = Strand::parts,
    .youngest = 9,
    .oldest = 13,
    .title = "Fractions, decimals and percentages"_say,
    .asks = "Change between fractions, decimals and percentages.",
    .levels = {"Tenths and hundredths as decimals.", "Other fractions as decimals.",
               "Fractions and decimals as percentages."},
    .draw = draw_convert_fractions,
};

}  // namespace mazepress
