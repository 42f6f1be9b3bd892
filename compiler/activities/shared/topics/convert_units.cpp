#include "compiler/activities/shared/syllabus/slips.hpp"
#include "compiler/activities/shared/topics/topics.hpp"

namespace mazepress {
namespace {

struct Units {
    const char* large;
    const char* small;
    int many;  ///< Of the small in one of the large.
};

void draw_convert_units(Asking& asking) {
    const char* litre = asking.locale.is_american ? "L" : "l";
    const auto [large, small, many] = asking.one_of<Units>(
        {{"cm", "mm", 10}, {"m", "cm", 100}, {"km", "m", 1000}, {"kg", "g", 1000}, {litre, "ml", 1000}});
    const Number step = asking.level == 3 ? Number(1, 10) : Number(asking.flip() ? 1 : 10);
    const Number in_large = step * asking.between(2, asking.level == 3 ? 95 : 9);
    const Number in_small = in_large * many;
    const bool grows = asking.level == 3 ? asking.flip() : asking.level == 1;
    if (asking.level == 3 && in_large.denominator() == 1) return;
    const Number answer = grows ? in_small : in_large;
    asking.gap(asking.maths("{} {} = ? {}", {asking.text(grows ? in_large : in_small, Written::decimal),
                                             grows ? large : small, grows ? small : large}),
               answer, Written::decimal);
    for (const Number by : {Number(10), Number(1, 10), Number(100), Number(1, 100)}) {
        const bool is_plausible = asking.level == 3 || (answer * by).denominator() == 1;
        if (is_plausible) asking.wrong(answer * by, "used the wrong one of 10, 100 and 1000"_say);
    }
    if (asking.level == 3)
        asking.wrong(grows ? in_large / many : in_small * many,
                     grows ? slip::divided_instead : slip::multiplied_instead);
}

}  // namespace

const Topic topic::convert_units{
    .name = "convert-units",
    .strand = Strand::measures,
    .youngest = 8,
    .oldest = 13,
    .title = "Changing units"_say,
    .asks = "Change between metric units.",
    .levels = {"Into a smaller unit.", "Into a larger unit.", "With decimals, either way."},
    .draw = draw_convert_units,
};

}  // namespace mazepress
