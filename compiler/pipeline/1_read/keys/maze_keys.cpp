#include "compiler/model/keys/key_rows.hpp"
#include "compiler/pipeline/1_read/keys/keys.hpp"

namespace mazepress {
namespace {

void set_grid(const Destination& to, GridSize size, Position at) {
    to.sheet.maze.columns = {size.columns, at};
    to.sheet.maze.rows = {size.rows, at};
    if (size.rings != 0) to.sheet.maze.rings = {size.rings, at};
}

/// Sets `cell`, and clears the inherited settings that would overrule it, such as `columns`.
void set_cell(const Destination& to, double cell, Position at) {
    to.sheet.maze.columns = to.sheet.maze.rows = to.sheet.maze.rings = {};
    to.sheet.maze.cell = {cell, at};
    to.sheet.maze.age = {};
}

void set_age(const Destination& to, int age, Position at) {
    set_cell(to, 0, {});
    to.sheet.maze.age = {age, at};
}

void set_difficulty(const Destination& to, Ramp ramp, Position at) {
    ramp.spans_pack = to.top_level && !ramp.is_any;
    to.sheet.maze.difficulty = {ramp, ramp.is_any ? Position() : at};
}

/// A level, a ramp or `any`.
Type<Ramp> difficulty_type() {
    const auto [form, read] = ramp_type();
    const auto input = [levels = form.input] {
        Input all = levels();
        all.choices.push_back({"any", "Any, whatever the age"});
        return all;
    };
    return {
        {form.description + "; or `any`", schema::any_of({form.schema, schema::one_word_of({"any"})}), input},
        [read = read](const Value& value) {
            return canonical(value.node.text) == "any" ? Ramp{.is_any = true} : read(value);
        }};
}

Condition shapes_where(bool Shape::*trait, bool wanted) {
    Condition condition{"shape"};
    for (const Shape* shape : all_shapes()) {
        if (shape->*trait == wanted) condition.values.push_back(shape->name);
    }
    return condition;
}

}  // namespace

std::vector<Key> maze_keys() {
    const Condition in_rows = shapes_where(&Shape::counts_rings, false);
    return {
        cycling_key("shape", &MazeSettings::shapes, shape_type(),
                    {Control{.group = KeyGroup::maze,
                             .order = 3,
                             .label = "Kind of grid",
                             .initial = "rectangle",
                             .labels = {{"rectangle", "Squares"},
                                        {"circle", "Rings"},
                                        {"hex", "Hexagons"},
                                        {"triangle", "Triangles"},
                                        {"organic", "Pebbles"}}},
                     "The shape of the grid.",
                     "`rectangle`",
                     R"("circle")",
                     {"type"},
                     KeyRole::shape}),
        key("grid", Scope::inherited, grid_type(), set_grid,
            {Control{.group = KeyGroup::maze,
                     .order = 1,
                     .label = "Size",
                     .labels = {{"easy", "Small"}, {"hard", "Large"}},
                     .typed_when = in_rows,
                     .replaces = {"difficulty", "columns", "rows", "rings"}},
             "The size of the maze in cells. It sets `columns`, `rows` and `rings` at once.",
             "`medium`; 15x15 or 7 rings at 2 or 4 a page",
             R"("12x14")",
             {"size", "grid_size", "dimensions", "maze_size"},
             KeyRole::grid}),
        key("columns", &MazeSettings::columns, cell_count_type(most_columns),
            {Control{.group = KeyGroup::maze, .order = folded + 2, .label = "Cells across", .when = in_rows},
             "How many cells the maze has across.",
             "from `grid`",
             "12",
             {"cols", "width"},
             KeyRole::columns}),
        key("rows", &MazeSettings::rows, cell_count_type(most_columns),
            {Control{.group = KeyGroup::maze, .order = folded + 3, .label = "Cells down", .when = in_rows},
             "How many cells the maze has down.",
             "from `grid`",
             "14",
             {"height"},
             KeyRole::rows}),
        key("rings", &MazeSettings::rings, cell_count_type(most_rings),
            {Control{.group = KeyGroup::maze,
                     .order = folded + 4,
                     .label = "Rings",
                     .when = shapes_where(&Shape::counts_rings, true)},
             "How many rings a circle has round its centre cell.",
             "from `grid`",
             "6",
             {"circles"},
             KeyRole::rings}),
        key("age", Scope::inherited, age_type(), set_age,
            {Control{KeyGroup::maze, 6, "Child's age", "",
                     "Makes the passages wide enough for that hand, in place of a size."},
             "Makes the cells, walls and level [suit a child of this age](difficulty.md#ages).",
             "",
             "6",
             {"ages"},
             KeyRole::age}),
        key("cell", Scope::inherited, length_type(0.5, 500), set_cell,
            {Control{KeyGroup::maze, folded + 1, "Width of a cell", "", "Such as 10mm, in place of a size."},
             "Fills the page with cells of this size. If text or pictures need the room, the cells shrink "
             "and a note says so.",
             "",
             R"("10mm")",
             {"cell_size"},
             KeyRole::cell}),
        cycling_key("algorithm", &MazeSettings::algorithms, row_type(all_algorithms()),
                    {Control{.group = KeyGroup::maze,
                             .order = folded + 8,
                             .label = "Pattern of passages",
                             .initial = "designer",
                             .labels = {{"designer", "As a person would draw it (designer)"},
                                        {"backtracker", "Long and winding (backtracker)"},
                                        {"prim", "Short branches (Prim)"},
                                        {"kruskal", "Many dead ends (Kruskal)"},
                                        {"wilson", "Evenly random (Wilson)"},
                                        {"binary-tree", "Slanting and simple (binary tree)"},
                                        {"eller", "Row by row (Eller)"}}},
                     "The [pattern of the passages](mazes.md#algorithms).",
                     "`designer`",
                     R"("wilson")",
                     {"algo", "method", "generator"},
                     KeyRole::algorithm}),
        key("braid", &MazeSettings::braid, share_type(),
            {Control{KeyGroup::maze, folded + 7, "Loops", "none",
                     "With loops there is more than one way through."},
             "Opens this share of the dead ends, which makes loops.",
             "`none`",
             R"("25%")",
             {"loops", "braiding"},
             KeyRole::braid}),
        key("weave", &MazeSettings::weave, share_type(),
            {Control{.group = KeyGroup::maze,
                     .order = folded + 6,
                     .label = "Bridges",
                     .initial = "none",
                     .when = shapes_where(&Shape::weaves, true)},
             "Turns this share of a rectangle's straight corridor cells into [bridges](mazes.md#bridges).",
             "`none`",
             R"("some")",
             {"bridges", "crossings", "tunnels"},
             KeyRole::weave}),
        cycling_key("outline", &MazeSettings::outlines, outline_type(),
                    {Control{.group = KeyGroup::maze,
                             .order = 4,
                             .label = "Outline",
                             .initial = "none",
                             .labels = {{"initial", "Each pupil's initial"}}},
                     "Cuts the maze to [this shape](mazes.md#outlines). `initial` is the first letter of "
                     "each pupil's name.",
                     "`none`",
                     R"("heart")",
                     {"mask", "silhouette"},
                     KeyRole::outline}),
        key("edge", &MazeSettings::edge,
            choice_type<Edging>({{"cells", Edging::cells}, {"smooth", Edging::smooth}}),
            {Control{.group = KeyGroup::maze,
                     .order = 5,
                     .label = "Edge of the outline",
                     .initial = "smooth",
                     .labels = {{"cells", "In steps"}},
                     .when = Condition{"outline"}},
             "Whether an outline's wall follows the cells or the true curve. An organic maze is always "
             "smooth.",
             "`smooth`", R"("cells")"}),
        key("entrance", &MazeSettings::entrance, entrance_type(),
            {Control{.group = KeyGroup::maze,
                     .order = folded + 5,
                     .label = "Start and finish",
                     .labels = {{"corners", "At opposite corners"},
                                {"sides", "On opposite sides"},
                                {"farthest", "As far apart as can be"},
                                {"centre", "One in the centre"},
                                {"random", "Anywhere"}},
                     .when = Condition{"scene", {"no", "off", "false", "none"}}},
             "Where the start and finish are.",
             "`corners`; `centre` on a circle",
             R"("sides")",
             {"entry"},
             KeyRole::entrance}),

        key("difficulty", Scope::inherited, difficulty_type(), set_difficulty,
            {Control{.group = KeyGroup::maze,
                     .order = 2,
                     .label = "Difficulty",
                     .replaces = {"grid", "columns", "rows", "rings"}},
             "[How hard the mazes are](difficulty.md). It also chooses the size, unless you set one. A "
             "top-level ramp runs through all the sheets that inherit it. With `any`, not even an `age` sets "
             "a level.",
             "the level of the `age`, or else `any`",
             R"("2 to 4")",
             {"level", "hardness", "ramp"}}),
    };
}

}  // namespace mazepress
