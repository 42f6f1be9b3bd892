#include "compiler/activities/reveal/reveal.hpp"
#include "compiler/model/keys/picture_types.hpp"

namespace mazepress {
namespace {

Programme programme_of(const std::vector<Setting<Outline>>& pictures) {
    if (pictures.empty()) return {};
    Programme programme{.one_maze_for_each = pictures.size() > 1 ? "listed-pictures"_msg : Message(),
                        .blanks = {"initial", "name", "first_name", "last_name"}};
    std::vector<Setting<ActivityPtr>> stand_ins;
    for (const Setting<Outline>& picture : pictures) {
        stand_ins.push_back({picture->is_some() ? heart_reveal() : plain_maze(), picture.at});
        programme.texts.push_back({picture->text, picture.at});
        programme.is_personal |= picture->is_personal();
    }
    programme.in_turn = Cycle(std::move(stand_ins));
    programme.tailor = [pictures = Cycle(pictures)](std::size_t place, const Tailoring& tailoring) {
        const std::shared_ptr<const Outline> drawn = tailoring.draw(pictures[place]);
        return drawn ? reveal_of(*drawn) : plain_maze();
    };
    return programme;
}

Type<Programme> reveal_type() {
    auto list = turns_type(outline_type());
    list.form.description = "as `outline`";
    return {list.form, [read = list.read](const Value& value) { return programme_of(read(value)); }};
}

}  // namespace

Offer reveal_offer() {
    return {.keys = {activity_key(
                "reveal", reveal_type(),
                {Control{.group = KeyGroup::maze,
                         .order = 10,
                         .label = "Hidden picture",
                         .initial = "none",
                         .help = "It appears when the route is shaded in.",
                         .labels = {{"initial", "Each pupil's initial"}},
                         .replaces = {"outline", "shape", "artwork", "texture"}},
                 "A [hidden picture](puzzles.md#hidden-pictures), which appears when the route is shaded in.",
                 "`none`",
                 R"("heart")",
                 {"hidden_picture", "hidden"}})}};
}

}  // namespace mazepress
