#include "compiler/readers/illustration/press_ink.hpp"

#include <utility>

namespace mazepress {
namespace {

Colour printable_grey(const Colour& colour) {
    constexpr double as_good_as_white = 0.93;
    return colour.lightness() > as_good_as_white
               ? white
               : Colour::grey(std::min(colour.lightness(), palest_grey.red));
}

}  // namespace

std::shared_ptr<const Drawing> for_a_press(const std::shared_ptr<const Drawing>& drawing, double least_line,
                                           Inking inking) {
    Drawing copy = *drawing;
    bool has_changed = false;
    const auto change = [&](auto& part, const auto& value) {
        has_changed |= std::exchange(part, value) != value;
    };
    const auto printable = [&](const Colour& colour) {
        return inking == Inking::colour ? colour : printable_grey(colour);
    };
    for (Item& item : copy.items) {
        if (auto* fill = std::get_if<Fill>(&item)) change(fill->colour, printable(fill->colour));
        if (auto* clip = std::get_if<Clip>(&item))
            change(clip->drawing, for_a_press(clip->drawing, least_line, inking));
        if (auto* group = std::get_if<Group>(&item))
            change(group->drawing,
                   for_a_press(group->drawing, least_line / group->transform.scale(), inking));
        if (auto* stroke = std::get_if<Stroke>(&item)) {
            change(stroke->colour, printable(stroke->colour));
            change(stroke->width, std::max(stroke->width, least_line));
        }
    }
    return has_changed ? std::make_shared<const Drawing>(std::move(copy)) : drawing;
}

}  // namespace mazepress
