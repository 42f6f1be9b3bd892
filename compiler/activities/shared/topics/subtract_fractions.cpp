#include "compiler/activities/shared/syllabus/kin.hpp"
#include "compiler/activities/shared/topics/topics.hpp"

namespace mazepress {
namespace {

void draw_subtract_fractions(Asking& asking) {
    ask_to_combine_fractions(asking, Combining::subtracting);
}

}  // namespace

const Topic topic::subtract_fractions{
    .name = "subtract-fractions",
    .strand = Strand::parts,
    .youngest = 8,
    .oldest = 13,
    .title = "Subtracting fractions"_say,
    .asks = "Take one fraction from another.",
    .levels = {"The same denominator.", "Different denominators.",
               "Mixed numbers, some with a whole to break up."},
    .draw = draw_subtract_fractions,
    .task = "Work out each box in its lowest terms, and leave it by the path with that answer."_say,
};

}  // namespace mazepress
