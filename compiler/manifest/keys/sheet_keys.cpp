#include "compiler/diagnostics/limits.hpp"
#include "compiler/manifest/keys/key_rows.hpp"

namespace mazepress {
namespace {

void set_margin(const Destination& to, MarginSides sides, Position at) {
    const Margins old = *to.sheet.page.margin;
    to.sheet.page.margin = {{sides[0].value_or(old.top), sides[1].value_or(old.right),
                             sides[2].value_or(old.bottom), sides[3].value_or(old.left)},
                            at};
}

void set_pages(const Destination& to, int pages, Position at) {
    to.sheet.pages = {pages, at};
    to.sheet.mazes = {};
}

void set_grid(const Destination& to, GridSize size, Position at) {
    to.sheet.maze.columns = {size.columns, at};
    to.sheet.maze.rows = {size.rows, at};
    if (size.rings != 0) to.sheet.maze.rings = {size.rings, at};
}

/// Counts win wherever they apply, so sizing by measure has to clear those that it inherits.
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
    ramp.spans_pack = to.top_level;
    to.sheet.maze.difficulty = {ramp, at};
}

void add_colours(const Destination& to, const Palette& colours, Position at) {
    to.sheet.look.colours = {colours.or_else(*to.sheet.look.colours), at};
}

/// The keys that choose a kind of puzzle set each other aside. One that asks for none undoes only itself.
Key kind_key(std::string_view name, Type<Kinds> type, About about) {
    const auto apply = [name](const Destination& to, Kinds kinds, Position at) {
        const bool asks = kinds.in_turn.size() > 1 || *kinds.in_turn[0] != plain_maze();
        kinds.key = asks ? name : "";
        const bool undoes = to.sheet.maze.kinds->key == name;
        if (asks || undoes) to.sheet.maze.kinds = {std::move(kinds), at};
    };
    about.role = KeyRole::kind;
    return key(name, Scope::inherited, std::move(type), apply, std::move(about));
}

Condition shapes_where(bool Shape::*trait, bool wanted) {
    Condition condition{"shape"};
    for (const Shape* shape : all_shapes()) {
        if (shape->*trait == wanted) condition.values.push_back(shape->name);
    }
    return condition;
}

}  // namespace

std::vector<Key> sheet_keys() {
    const Type<int> how_many = whole_type(1, limits::mazes);
    const Type<bool> flag = flag_type();
    const Condition in_rows = shapes_where(&Shape::counts_rings, false);
    return {
        key("chapter", Scope::sheet, text_type(),
            [](const Destination& to, std::string title, Position at) {
                to.sheet.chapter = {std::move(title), at};
            },
            {Control{KeyGroup::words, folded + 2, "Opens the chapter", "",
                     "A page with this name comes before the sheet."},
             "A chapter of this name opens, on a right-hand page, with this sheet. Never inherited.",
             "",
             R"("Warming up")",
             {"section", "chapters"},
             KeyRole::chapter}),
        key("instructions", &Sheet::instructions, text_type(),
            {Control{KeyGroup::words, 2, "Instructions"},
             "A line or two under the title.",
             "",
             R"("Use a pencil.")",
             {"text", "description", "directions"}}),
        key("paper", &PageSetup::paper, paper_type(),
            {Control{.group = KeyGroup::page,
                     .order = 1,
                     .label = "Paper",
                     .initial = "letter",
                     .labels = {{"letter", "US Letter"}, {"legal", "US Legal"}}},
             "The page size.",
             "`letter`",
             R"("6x9in")",
             {"paper_size", "page_size", "page", "trim", "trim_size", "format"}}),
        key("orientation", &PageSetup::orientation,
            choice_type<Orientation>(
                {{"portrait", Orientation::portrait}, {"landscape", Orientation::landscape}}),
            {Control{KeyGroup::page, 2, "Which way up", "portrait"}, "Which way up the paper is.",
             "`portrait`; a size stays as written", R"("landscape")"}),
        key("margin", Scope::inherited, margin_type(), set_margin,
            {Control{KeyGroup::page, folded + 2, "Margin", "12.7mm"},
             "The clear border. Sides left out keep what they inherit.",
             "`12.7mm`",
             R"({"top":"2cm"})",
             {"padding"}}),
        key("mazes_per_page", &PageSetup::mazes_per_page, one_number_of({1, 2, 4}),
            {Control{KeyGroup::page, 3, "Mazes on a page", "1"},
             "How many mazes share a page.",
             "1",
             "4",
             {"per_page", "layout", "puzzles_per_page", "per_sheet"}}),
        key("mazes", &Sheet::mazes, how_many,
            {Control{KeyGroup::page, folded + 1, "Number of mazes", "", "In place of a number of pages."},
             "How many mazes the sheet has.",
             "one page of them; one for each word of a `trail`",
             "3",
             {"count", "puzzles", "quantity", "maze_count"},
             KeyRole::mazes}),
        key("pages", Scope::inherited, how_many, set_pages,
            {Control{KeyGroup::page, 4, "Pages of mazes", "1"},
             "How many pages of mazes the sheet has.",
             "1",
             "2",
             {"page_count"},
             KeyRole::pages}),

        kind_key("puzzle", puzzle_type(),
                 {Control{.group = KeyGroup::maze,
                          .order = 0,
                          .label = "Kind of puzzle",
                          .initial = "maze",
                          .labels = {{"maze", "A plain maze"},
                                     {"checkpoints", "Collect them all"},
                                     {"keys", "Keys and doors"},
                                     {"one-way", "One-way arrows"},
                                     {"which-way", "Which start gets there?"},
                                     {"path", "A road to trace, for pencil control"}},
                          .replaces = {"trail"}},
                  "The [rules of play](puzzles.md).",
                  "`maze`",
                  R"("keys")",
                  {"kind", "game", "rules", "puzzle_type"}}),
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
             "Shorthand for `columns`, `rows` and `rings`.",
             "`medium`; 15x15 or 7 rings at 2 or 4 a page",
             R"("12x14")",
             {"size", "grid_size", "dimensions", "maze_size"},
             KeyRole::grid}),
        key("columns", &MazeSettings::columns, cell_count_type(most_columns),
            {Control{.group = KeyGroup::maze, .order = folded + 2, .label = "Cells across", .when = in_rows},
             "Cells across.",
             "from `grid`",
             "12",
             {"cols", "width"},
             KeyRole::columns}),
        key("rows", &MazeSettings::rows, cell_count_type(most_columns),
            {Control{.group = KeyGroup::maze, .order = folded + 3, .label = "Cells down", .when = in_rows},
             "Cells down.",
             "from `grid`",
             "14",
             {"height"},
             KeyRole::rows}),
        key("rings", &MazeSettings::rings, cell_count_type(most_rings),
            {Control{.group = KeyGroup::maze,
                     .order = folded + 4,
                     .label = "Rings",
                     .when = shapes_where(&Shape::counts_rings, true)},
             "Rings round a circle's centre cell.",
             "from `grid`",
             "6",
             {"circles"},
             KeyRole::rings}),
        key("age", Scope::inherited, age_type(), set_age,
            {Control{KeyGroup::maze, 6, "Child's age", "",
                     "Makes the passages wide enough for that hand, in place of a size."},
             "Sets the cell size and walls for that hand.",
             "",
             "6",
             {"ages"},
             KeyRole::age}),
        key("cell", Scope::inherited, length_type(0.5, 500), set_cell,
            {Control{KeyGroup::maze, folded + 1, "Width of a cell", "", "Such as 10mm, in place of a size."},
             "As many cells of this size as fit. They shrink, with a note, if text or pictures need the "
             "room.",
             "",
             R"("10mm")",
             {"cell_size"},
             KeyRole::cell}),
        cycling_key("algorithm", &MazeSettings::algorithms, row_type(all_algorithms()),
                    {Control{.group = KeyGroup::maze,
                             .order = folded + 8,
                             .label = "Pattern of passages",
                             .initial = "backtracker",
                             .labels = {{"designer", "As a person would draw it (designer)"},
                                        {"backtracker", "Long and winding (backtracker)"},
                                        {"prim", "Short branches (Prim)"},
                                        {"kruskal", "Many dead ends (Kruskal)"},
                                        {"wilson", "Evenly random (Wilson)"},
                                        {"binary-tree", "Slanting and simple (binary tree)"},
                                        {"eller", "Row by row (Eller)"}}},
                     "How the passages are carved.",
                     "`backtracker`; `designer` in version 2",
                     R"("wilson")",
                     {"algo", "method", "generator"},
                     KeyRole::algorithm}),
        key("braid", &MazeSettings::braid, share_type(),
            {Control{KeyGroup::maze, folded + 7, "Loops", "none",
                     "With loops there is more than one way through."},
             "The share of dead ends opened, which makes loops.",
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
             "The share of straight corridor cells that become bridges over another passage. For rectangles.",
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
                     "Cuts the grid to a silhouette. `initial` is each pupil's own.",
                     "`none`",
                     R"("heart")",
                     {"mask", "silhouette"},
                     KeyRole::outline}),
        key("edge", &MazeSettings::edge,
            choice_type<Edging>({{"cells", Edging::cells}, {"smooth", Edging::smooth}}),
            {Control{.group = KeyGroup::maze,
                     .order = 5,
                     .label = "Edge of the outline",
                     .initial = "cells",
                     .labels = {{"cells", "In steps"}},
                     .when = Condition{"outline"}},
             "Whether an outline's outer wall follows the cells or the true curve. An organic one is always "
             "smooth.",
             "`cells`; `smooth` in version 2", R"("smooth")"}),
        key("entrance", &MazeSettings::entrance, entrance_type(),
            {Control{.group = KeyGroup::maze,
                     .order = folded + 5,
                     .label = "Start and finish",
                     .labels = {{"corners", "At opposite corners"},
                                {"sides", "On opposite sides"},
                                {"farthest", "As far apart as can be"},
                                {"centre", "One in the centre"},
                                {"random", "Anywhere"}}},
             "Where the start and finish are.",
             "`corners`; `centre` on a circle",
             R"("sides")",
             {"entry"},
             KeyRole::entrance}),

        key("difficulty", Scope::inherited, ramp_type(), set_difficulty,
            {Control{.group = KeyGroup::maze,
                     .order = 2,
                     .label = "Difficulty",
                     .replaces = {"grid", "columns", "rows", "rings"}},
             "Selects mazes by their measured level, and sizes the grid unless the sheet does. A top-level "
             "ramp runs through all the sheets that inherit it.",
             "no selection",
             R"("2 to 4")",
             {"level", "hardness", "ramp"}}),
        key("rating", &Look::rating, rating_type(),
            {Control{KeyGroup::look, folded + 8, "Print each maze's difficulty", "no"},
             "Prints each maze's level, such as Difficulty 4/10, or as one to five stars.",
             "off",
             "true",
             {"show_difficulty"}}),

        key("roster", &Sheet::roster, roster_type(),
            {Control{KeyGroup::teaching, 1, "Class list", "none",
                     "Each pupil gets a maze of their own. Write {name} in a title for their name."},
             "A class set: each pupil gets the sheet with mazes of their own. `{name}` in a title or "
             "instructions is the pupil.",
             "`none`",
             R"(["Ada"])",
             {"names", "pupils", "students", "class", "class_list"}}),
        kind_key("trail", trail_type(),
                 {Control{.group = KeyGroup::teaching,
                          .order = 3,
                          .label = "Spelling or counting on the route",
                          .initial = "none",
                          .replaces = {"puzzle"}},
                  "Letters, numbers or other items to collect along the route.",
                  "`none`",
                  R"({"count_by":5})",
                  {"spelling", "letters"}}),

        key("theme", &Sheet::theme, theme_type(),
            {Control{KeyGroup::look, 1, "Theme", "none",
                     "Gives each maze a story, with a hero, a goal and scenery."},
             "A story, pictures and an outline for each maze, where the manifest sets none.",
             "`none`",
             R"("animals")",
             {"themes", "story", "stories", "topic"}}),
        key("style", &Look::passages, passage_style_type(),
            {Control{KeyGroup::look, 2, "Passages drawn as"},
             "How passages are drawn. It never changes the maze.", "`lines`", R"("roads")"}),
        key("colour", &Look::colour, flag,
            {Control{KeyGroup::look, 3, "In colour", "no"},
             "Colours the walls, titles, routes and the library's pictures. Also spelt `color`.",
             "off; on with `colours`",
             "true",
             {"coloured", "colored"}}),
        key("colours", Scope::inherited, palette_type(), add_colours,
            {Control{.group = KeyGroup::look,
                     .order = folded,
                     .label = "Your own colours",
                     .when = Condition{"colour", {"yes", "on", "true"}}},
             "Your own colours. Those left out keep what they inherit. Also spelt `colors`.",
             "the theme's",
             R"({"wall":"navy"})",
             {"palette", "background"}}),
        key("wall", &Look::wall, length_type(thinnest_line, 50),
            {Control{KeyGroup::look, folded + 5, "Thickness of walls", "", "Such as 1mm."},
             "The thickness of the walls.",
             "7% of the cell, within 0.3–0.55 mm",
             R"("1mm")",
             {"line_width", "thickness", "wall_width", "wall_thickness", "stroke"}}),
        key("min_cell", &MazeSettings::min_cell, length_type(0, 500),
            {Control{KeyGroup::maze, folded + 9, "Smallest cell allowed", "", "Such as 3mm."},
             "A smaller cell is an error. Once set, the warning under 5 mm is off.",
             "`3.5mm`",
             R"("3mm")",
             {"min_cell_size"}}),
        key("markers", &Look::markers, flag,
            {Control{KeyGroup::look, folded + 7, "Circle and square at the ends", "yes"},
             "The start's circle and the finish's square.", "on, but for a gap with a picture", "false"}),
        key("labels", &Look::labels, flag,
            {Control{KeyGroup::look, folded + 6, "The words START and FINISH", "yes"},
             "The words START and FINISH.", "on, but for a gap with a picture", "false"}),
        cycling_key("start_image", &Look::start_images, image_type(),
                    {Control{KeyGroup::look, 4, "Picture at the start"},
                     "A picture beside the start.",
                     "`none`",
                     R"("rabbit")",
                     {"start_picture", "hero"}}),
        cycling_key("finish_image", &Look::finish_images, image_type(),
                    {Control{KeyGroup::look, 5, "Picture at the finish"},
                     "A picture beside the finish.",
                     "`none`",
                     R"("carrot")",
                     {"finish_picture", "end_image", "goal"}}),
        key("name_line", &Look::name_line, flag,
            {Control{KeyGroup::page, 5, "Lines for name and date", "yes"},
             "The Name and Date blanks.",
             "on",
             "false",
             {"name_field"}}),
        key("stamp", &Look::stamp, flag,
            {Control{KeyGroup::page, folded + 6, "Small print with the seed", "yes",
                     "It lets anyone make the same maze again."},
             "The small line with the seed and settings.",
             "on",
             "false",
             {"show_seed"}}),
        key("page_numbers", &PageStyle::page_numbers, flag,
            {Control{KeyGroup::page, folded + 5, "Page numbers", "yes"},
             "The page number, and the pack's title beside it.",
             "on",
             "false",
             {"folios"}}),
        key("answers_per_page", &PageSetup::answers_per_page, one_number_of({1, 2, 4, 6, 9, 12, 16}),
            {Control{KeyGroup::answers, folded, "Answers on a page"},
             "How many keys share a page.",
             "as `mazes_per_page`",
             "6",
             {"keys_per_page", "solutions_per_page"}}),
        key("font", &PageStyle::font, font_type(),
            {Control{KeyGroup::look, folded + 2, "Font", "Andika"},
             "The typeface. Installed fonts fill in the characters that it lacks.",
             "Andika",
             R"("DejaVu Sans")",
             {"font_family", "typeface"}}),
        key("heading_font", &PageStyle::heading_font, font_type(),
            {Control{KeyGroup::look, folded + 3, "Font of titles"},
             "The typeface of titles and labels.",
             "the bold of `font`",
             R"("DejaVu Serif")",
             {"title_font", "bold_font"}}),
        key("font_size", &PageStyle::font_size, length_type(4 * point, 72 * point, point),
            {Control{KeyGroup::look, folded + 4, "Size of text", "11pt"},
             "The size of the instructions, which all other text follows.",
             "11",
             "14",
             {"text_size"}}),
    };
}

}  // namespace mazepress
