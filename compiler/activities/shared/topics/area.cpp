#include <algorithm>
#include <string>

#include "compiler/activities/shared/syllabus/kin.hpp"
#include "compiler/activities/shared/syllabus/slips.hpp"
#include "compiler/activities/shared/topics/topics.hpp"

namespace mazepress {
namespace {

void draw_area(Asking& asking) {
    const int width = asking.between(5, 12);
    const int height = asking.between(std::max(3, width / 2), std::min(width - 1, 10));
    const int whole = width * height;
    const auto ask = [&](const std::string& shape, Number area) {
        asking.ask(asking.say("Area"_say) + ' ' + shape, area, Written::count, " cm²");
    };
    if (asking.level == 1) {
        ask(asking.maths("(rectangle {} cm by {} cm)", {width, height}), whole);
        asking.wrong(2 * (width + height), "mixed up area and perimeter"_say);
        asking.wrong(width + height, slip::added_instead);
    } else if (asking.level == 3) {
        const auto [cut_across, cut_down] = missing_corner(asking, width, height);
        ask(asking.maths("(l-shape {} cm by {} cm by {} cm by {} cm)",
                         {width, height, width - cut_across, height - cut_down}),
            whole - cut_across * cut_down);
        asking.wrong(whole, "did not take away the missing corner"_say);
        asking.wrong((width - cut_across) * height + width * (height - cut_down),
                     "counted twice where two rectangles overlap"_say);
        asking.wrong(2 * (width + height), "mixed up area and perimeter"_say);
        asking.wrong((width - cut_across) * height, slip::stopped_early);
    } else if (asking.between(1, 4) == 1) {
        const auto [base, upright, slope] = right_triangle(asking);
        ask(asking.maths("(right-triangle {} cm by {} cm by {} cm)", {base, upright, slope}),
            base * upright / 2);
        asking.wrong(base * upright, "did not halve"_say);
        asking.wrong(base * slope / 2, "used the sloping side as the height"_say);
        asking.wrong(base + upright + slope, "mixed up area and perimeter"_say);
        return asking.out_by(base / 2, slip::was_out_in_a_table);
    } else {
        ask(asking.maths("(right-triangle {} cm by {} cm)", {width, height}), {whole, 2});
        asking.wrong(whole, "did not halve"_say);
        asking.wrong(Number(whole, 4), "halved both sides"_say);
        asking.wrong(width + height, slip::added_instead);
    }
    asking.out_by(height, slip::was_out_in_a_table);
    asking.out_by(width, slip::was_out_in_a_table);
}

}  // namespace

const Topic topic::area{
    .name = "area",
    .strand = Strand::measures,
    .youngest = 8,
    .oldest = 13,
    .title = "Area"_say,
    .asks = "Find the area of a shape.",
    .levels = {"Rectangles.", "Right-angled triangles.", "L shapes."},
    .draw = draw_area,
};

}  // namespace mazepress
