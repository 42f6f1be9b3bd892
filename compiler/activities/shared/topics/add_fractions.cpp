#include "compiler/activities/shared/syllabus/kin.hpp"
#include "compiler/activities/shared/topics/topics.hpp"

namespace mazepress {
namespace {

void draw_add_fractions(Asking& asking) {
    ask_to_combine_fractions(asking, Combining::adding);
}

}  // namespace

const Topic topic::add_fractions{
    .name = "add-fractions",
    .strand = Strand::parts,
    .youngest = 8,
    .oldest = 13,
    .title = "Adding fractions"_say,
    .asks = "Add two fractions.",
    .levels = {"The same denominator.", "Different denominators.",
               "Mixed numbers, with different denominators."},
    .draw = draw_add_fractions,
    .task = "Work out each box in its lowest terms, and leave it by the path with that answer."_say,
};

}  // namespace mazepress
