#include <array>
#include <cstddef>
#include <span>
#include <string>

#include "compiler/activities/shared/syllabus/slips.hpp"
#include "compiler/activities/shared/topics/topics.hpp"

namespace mazepress {
namespace {

struct NamedShape {
    Saying name;
    int sides;
};

constexpr auto shape_names = std::to_array<NamedShape>({{"circle"_say, 0},
                                                        {"oval"_say, 0},
                                                        {"triangle"_say, 3},
                                                        {"square"_say, 4},
                                                        {"rectangle"_say, 4},
                                                        {"pentagon"_say, 5},
                                                        {"hexagon"_say, 6},
                                                        {"octagon"_say, 8},
                                                        {{"heptagon"}, 7}});

void draw_shapes(Asking& asking) {
    const NamedShape& shape = shape_names.at(
        static_cast<std::size_t>(asking.between(asking.by_level(0, 2, 2), asking.by_level(4, 7, 8))));
    const int look = asking.level == 1 ? asking.between(1, 3) : asking.between(1, 6);
    const std::string shown = asking.maths("(shape {} {})", {shape.name.english, look});
    if (asking.level == 3) {
        asking.ask(asking.say("How many sides?"_say) + ' ' + shown, shape.sides);
        return count_wrongly(asking, shape.sides);
    }
    asking.ask(shown, asking.say(shape.name));
    if (shape.name.english == "square") asking.also_right(asking.say("rectangle"_say));
    if (shape.name.english == "circle") asking.also_right(asking.say("oval"_say));
    const auto known = std::span(shape_names).first(asking.level == 1 ? 5 : 8);
    for (const NamedShape& other : known) {
        if (other.sides == shape.sides)
            asking.wrong(asking.say(other.name), "mixed up two shapes that look alike"_say);
    }
    for (const NamedShape& other : known.subspan(asking.level == 1 ? 0 : 2))
        asking.wrong(asking.say(other.name), "mixed up the names of the shapes"_say);
}

}  // namespace

const Topic topic::shapes{
    .name = "shapes",
    .strand = Strand::early_number,
    .youngest = 4,
    .oldest = 8,
    .title = "Shapes"_say,
    .asks = "Name flat shapes, and count their sides.",
    .levels = {"Five shapes, the usual way up.", "Shapes with more sides, and some turned.",
               "The sides of uneven shapes."},
    .draw = draw_shapes,
    .task = "Look at the shape in each box, and leave it by the path with the right answer."_say,
};

}  // namespace mazepress
