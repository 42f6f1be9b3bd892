#include <algorithm>
#include <string>

#include "compiler/activities/shared/syllabus/kin.hpp"
#include "compiler/activities/shared/syllabus/slips.hpp"
#include "compiler/activities/shared/topics/topics.hpp"

namespace mazepress {
namespace {

void draw_perimeter(Asking& asking) {
    const int width = asking.between(5, 14);
    const int height = asking.between(std::max(3, width / 2), std::min(width - 1, 10));
    const int around = 2 * (width + height);
    const std::string caption = asking.say("Perimeter"_say);
    if (asking.level == 1) {
        asking.ask(caption + asking.maths(" (rectangle {} cm by {} cm)", {width, height}), around,
                   Written::count, " cm");
        asking.wrong(width + height, "added only the sides that are marked"_say);
        asking.wrong(width * height, "mixed up area and perimeter"_say);
        asking.out_by(height, "counted a side too many or too few"_say);
    } else if (asking.level == 3) {
        const auto [cut_across, cut_down] = missing_corner(asking, width, height);
        asking.ask(caption + asking.maths(" (l-shape {} cm by {} cm by {} cm by {} cm)",
                                          {width, height, width - cut_across, height - cut_down}),
                   around, Written::count, " cm");
        asking.wrong(width + height + (width - cut_across) + (height - cut_down),
                     "added only the sides that are marked"_say);
        asking.wrong(width * height - cut_across * cut_down, "mixed up area and perimeter"_say);
        asking.out_by(cut_across, "counted a side too many or too few"_say);
    } else if (asking.between(1, 4) == 1) {
        const auto [base, upright, slope] = right_triangle(asking);
        asking.ask(
            caption + asking.maths(" (right-triangle {} cm by {} cm by {} cm)", {base, upright, slope}),
            base + upright + slope, Written::count, " cm");
        asking.wrong(base * upright / 2, "mixed up area and perimeter"_say);
        asking.out_by(slope, "counted a side too many or too few"_say);
    } else {
        asking.ask(caption + asking.maths(" {} cm (rectangle {} cm by ?)", {around, width}), height,
                   Written::count, " cm");
        asking.claim("? = {}");
        asking.wrong(around - width, "added only the sides that are marked"_say);
        asking.wrong(2 * height, "did not halve"_say);
    }
    count_on_wrongly(asking);
}

}  // namespace

const Topic topic::perimeter{
    .name = "perimeter",
    .strand = Strand::measures,
    .youngest = 7,
    .oldest = 12,
    .title = "Perimeter"_say,
    .asks = "Find the distance round a shape.",
    .levels = {"Rectangles.", "Right-angled triangles, and a missing side.",
               "L shapes, with two sides to work out."},
    .draw = draw_perimeter,
};

}  // namespace mazepress
