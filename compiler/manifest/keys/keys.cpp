#include "compiler/manifest/keys/keys.hpp"

#include <fmt/format.h>

#include "compiler/diagnostics/limits.hpp"
#include "compiler/manifest/keys/key_rows.hpp"
#include "compiler/manifest/types/language.hpp"

namespace mazepress {
namespace {

/// A key that shapes the reading itself, so that the reader handles it.
Key structural_key(std::string_view name, Form form, About about) {
    return key(
        name, Scope::pack, Type<bool>{std::move(form), [](const Value&) { return true; }},
        [](const Destination&, bool, Position) {}, std::move(about));
}

void set_answers(const Destination& to, Answers answers, Position at) {
    if (to.top_level) {
        to.pack.answers = {answers, at};
    } else if (answers == Answers::none) {
        to.sheet.has_keys = false;
    } else {
        throw Problem(at, "a sheet can only say 'answers: none'",
                      "where the keys go is set for the whole pack: move this line to the top level");
    }
}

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

void add_words(const Destination& to, Words words, Position /*at*/) {
    words.merge(to.pack.own_words);
    to.pack.own_words = std::move(words);
}

void set_difficulty(const Destination& to, Ramp ramp, Position at) {
    ramp.spans_pack = to.top_level;
    to.sheet.maze.difficulty = {ramp, at};
}

std::vector<Key> make_keys() {
    const Type<int> how_many = whole_type(1, limits::mazes);
    const Type<bool> flag = flag_type();
    const Type<Within> within = choice_type<Within>({{"pack", Within::pack}, {"pupil", Within::pupil}});
    const Names styles = built_in_names(Shelf::styles);
    return {
        structural_key("version", whole_type(1, 1000).form,
                       {"The manifest format, 1 or 2. It sets [defaults](#versions) only.",
                        "1",
                        "2",
                        {},
                        KeyRole::version}),
        structural_key("template",
                       {in_markdown(styles) + ", or a YAML file",
                        schema::any_of({schema::one_word_of(styles), schema::text()})},
                       {"The house style: defaults for any of these keys.",
                        "`worksheet`",
                        R"("plain")",
                        {"style", "extends", "include"},
                        KeyRole::house_style}),
        structural_key("sheets", {"a list of sheets", schema::list_of(schema::defined("sheet"))},
                       {"The sheets, in order.",
                        "one sheet",
                        R"([{"title":"Week 1"}])",
                        {"sheet", "worksheets", "weeks"},
                        KeyRole::sheets}),
        key("title", &Pack::title, &Sheet::title, text_type(),
            {"At the top level, the pack's name. On a sheet, its heading, where `{n}` is the maze's number.",
             "`sheet_title` on a sheet",
             R"("Autumn")",
             {"heading"}}),
        key("author", &Pack::author, text_type(),
            {"Who made the pack.", "", R"("Class 3")", {"by", "teacher"}}),
        key("subtitle", &Pack::subtitle, text_type(),
            {"Under the title on the title page.", "", R"("Forty puzzles")"}),
        key("copyright", &Pack::copyright, text_type(),
            {"The notice on the copyright page. One with no © gets `Copyright ©` before it.", "the `author`",
             R"("2026 Example Press")"}),
        key("isbn", &Pack::isbn, isbn_type(),
            {"For the copyright page. A wrong check digit gets a warning.", "", R"("978-0-00-000000-2")"}),
        key("front_matter", &Pack::front_matter, front_matter_type(),
            {"The pages before the first maze, in order.", "`none`", R"(["contents"])"}),
        key("sheet_title", &Pack::sheet_title, text_type(),
            {"The heading of sheets that have no `title`.", "`Maze {n}`", R"("Puzzle {n}")"}),
        key("answers", Scope::either,
            choice_type<Answers>({{"back", Answers::back},
                                  {"next_page", Answers::next_page},
                                  {"separate", Answers::separate},
                                  {"none", Answers::none}}),
            set_answers,
            {"Where the keys go. `separate` also writes `OUT-answers.pdf`. A sheet may say `none`.",
             "`back`",
             R"("none")",
             {"solutions", "solution", "keys", "key", "answer_key", "answer_keys"}}),
        key("seed", &Pack::seed, &MazeSettings::seed, seed_type(),
            {"Decides the mazes. Sheets without their own share the top-level one.",
             "`1`",
             R"("autumn")",
             {"base_seed", "random_seed"}}),

        key("reroll", &Pack::reroll, &MazeSettings::reroll,
            list_type(reroll_type(), "a list of numbers or `{pupil, maze}`"),
            {"Mazes to replace: by printed number at the top level, by position within a sheet, or among one "
             "pupil's own. One listed twice is replaced twice.",
             "",
             "[1]",
             {"replace", "regenerate"}}),
        key("avoid", &Pack::avoid, list_type(path_type(), "a list of manifests"),
            {"Earlier volumes whose mazes must not recur.", "", R"(["volume-1.yaml"])", {"exclude"}}),

        key("language", &Pack::language, language_type(),
            {"The language of every printed label.", "`en`", R"("fr")", {"lang", "locale"}}),
        key("words", Scope::pack, words_type(), add_words,
            {"Rewords printed labels.", "", R"({"start":"GO"})", {"translations", "wording"}}),
        key("order", &Pack::order,
            choice_type<Order>({{"sheet", Order::by_sheet},
                                {"pupil", Order::by_pupil},
                                {"by_sheet", Order::by_sheet},
                                {"by_pupil", Order::by_pupil}}),
            {"Class sets as a pile for each sheet, or as a booklet for each pupil.",
             "`sheet`",
             R"("pupil")",
             {"sort", "collate", "order_by", "group_by"}}),
        key("unique_within", &Pack::unique_within, within,
            {"Where selection avoids repeats. Under `pupil`, no pupil can change another's mazes.",
             "`pack`; `pupil` in version 2", R"("pupil")"}),
        key("number_within", &Pack::number_within, within,
            {"What the numbers of a class set's mazes and pages run through.", "`pack`; `pupil` in version 2",
             R"("pupil")"}),
        key("printer", &Pack::printer, printer_type(),
            {"Applies and checks this printer's rules.", "`none`", R"("kdp")"}),
        key("stock", &Pack::stock, choice_type<Stock>({{"white", Stock::white}, {"cream", Stock::cream}}),
            {"The printer's paper, for the spine and the page limit.", "`white`", R"("cream")"}),
        key("gutter", Scope::pack, length_type(0, 200),
            [](const Destination& to, double gutter, Position) { to.sheet.page.gutter = gutter; },
            {"Added to the margin on the binding side.", "0", R"("5mm")", {"inside_margin"}}),
        key("facing_pages", &Pack::facing_pages, flag,
            {"Mirrors the margins, with `left` as the binding side, and puts page numbers on the outer edge.",
             "off; on with `gutter`, `printer` or `booklet`",
             "true",
             {"mirror", "mirror_margins"}}),
        key("blank_backs", &Pack::blank_backs, flag,
            {"A blank back behind each puzzle page.", "off", "true", {"single_sided"}}),
        key("duplex", &Pack::duplex, flag,
            {"For two-sided printing: each section starts on a fresh leaf, so that no key backs a puzzle.",
             "off",
             "true",
             {"double_sided", "two_sided"}}),
        key("booklet", &Pack::booklet, flag,
            {"Saddle-stitch order, unscaled, on paper twice as wide.", "off", "true"}),
        key("running_heads", &Pack::running_heads, flag,
            {"The pack's or chapter's title at the top of each page.", "off", "true"}),
        key("cross_references", &Pack::cross_references, flag,
            {"Answer on page N under each maze.", "off", "true"}),
        key("answers_opening", &Pack::answers_opening, flag,
            {"A right-hand page that opens the answers.", "off", "true"}),

        key("chapter", Scope::sheet, text_type(),
            [](const Destination& to, std::string title, Position at) {
                to.sheet.chapter = {std::move(title), at};
            },
            {"A chapter of this name opens, on a right-hand page, with this sheet. Never inherited.",
             "",
             R"("Warming up")",
             {"section", "chapters"},
             KeyRole::chapter}),
        key("instructions", &Sheet::instructions, text_type(),
            {"A line or two under the title.",
             "",
             R"("Use a pencil.")",
             {"text", "description", "directions"}}),
        key("paper", &PageSetup::paper, paper_type(),
            {"The page size.",
             "`letter`",
             R"("6x9in")",
             {"paper_size", "page_size", "page", "trim", "trim_size", "format"}}),
        key("orientation", &PageSetup::orientation,
            choice_type<Orientation>(
                {{"portrait", Orientation::portrait}, {"landscape", Orientation::landscape}}),
            {"Which way up the paper is.", "`portrait`; a size stays as written", R"("landscape")"}),
        key("margin", Scope::inherited, margin_type(), set_margin,
            {"The clear border. Sides left out keep what they inherit.",
             "`12.7mm`",
             R"({"top":"2cm"})",
             {"padding"}}),
        key("mazes_per_page", &PageSetup::mazes_per_page, one_number_of({1, 2, 4}),
            {"How many mazes share a page.",
             "1",
             "4",
             {"per_page", "layout", "puzzles_per_page", "per_sheet"}}),
        key("mazes", &Sheet::mazes, how_many,
            {"How many mazes the sheet has.",
             "one page of them; one for each word of a `trail`",
             "3",
             {"count", "puzzles", "quantity", "maze_count"},
             KeyRole::mazes}),
        key("pages", Scope::inherited, how_many, set_pages,
            {"How many pages of mazes the sheet has.", "1", "2", {"page_count"}, KeyRole::pages}),

        cycling_key("shape", &MazeSettings::shapes, shape_type(),
                    {"The shape of the grid.", "`rectangle`", R"("circle")", {"type"}, KeyRole::shape}),
        key("grid", Scope::inherited, grid_type(), set_grid,
            {"Shorthand for `columns`, `rows` and `rings`.",
             "`medium`; 15x15 or 7 rings at 2 or 4 a page",
             R"("12x14")",
             {"size", "grid_size", "dimensions", "maze_size"},
             KeyRole::grid}),
        key("columns", &MazeSettings::columns, cell_count_type(most_columns),
            {"Cells across.", "from `grid`", "12", {"cols", "width"}, KeyRole::columns}),
        key("rows", &MazeSettings::rows, cell_count_type(most_columns),
            {"Cells down.", "from `grid`", "14", {"height"}, KeyRole::rows}),
        key("rings", &MazeSettings::rings, cell_count_type(most_rings),
            {"Rings round a circle's centre cell.", "from `grid`", "6", {"circles"}, KeyRole::rings}),
        key("age", Scope::inherited, age_type(), set_age,
            {"Sets the cell size and walls for that hand.", "", "6", {"ages"}, KeyRole::age}),
        key("cell", Scope::inherited, length_type(0.5, 500), set_cell,
            {"As many cells of this size as fit. They shrink, with a note, if text or pictures need the "
             "room.",
             "",
             R"("10mm")",
             {"cell_size"},
             KeyRole::cell}),
        cycling_key("algorithm", &MazeSettings::algorithms, row_type(all_algorithms()),
                    {"How the passages are carved.",
                     "`backtracker`",
                     R"("wilson")",
                     {"algo", "method", "generator"}}),
        key("braid", &MazeSettings::braid, share_type(),
            {"The share of dead ends opened, which makes loops.",
             "`none`",
             R"("25%")",
             {"loops", "braiding"}}),
        key("weave", &MazeSettings::weave, share_type(),
            {"The share of straight corridor cells that become bridges over another passage. For rectangles.",
             "`none`",
             R"("some")",
             {"bridges", "crossings", "tunnels"},
             KeyRole::weave}),
        cycling_key("outline", &MazeSettings::outlines, outline_type(),
                    {"Cuts the grid to a silhouette. `initial` is each pupil's own.",
                     "`none`",
                     R"("heart")",
                     {"mask", "silhouette"}}),
        key("entrance", &MazeSettings::entrance, entrance_type(),
            {"Where the start and finish are.", "`corners`; `centre` on a circle", R"("sides")", {"entry"}}),

        key("difficulty", Scope::inherited, ramp_type(), set_difficulty,
            {"Selects mazes by their measured level, and sizes the grid unless the sheet does. A top-level "
             "ramp runs through all the sheets that inherit it.",
             "no selection",
             R"("2 to 4")",
             {"level", "hardness", "ramp"}}),
        key("rating", &Look::rating, flag,
            {"Prints each maze's level, such as Difficulty 4/10.", "off", "true", {"show_difficulty"}}),

        key("roster", &Sheet::roster, roster_type(),
            {"A class set: each pupil gets the sheet with mazes of their own. `{name}` in a title or "
             "instructions is the pupil.",
             "`none`",
             R"(["Ada"])",
             {"names", "pupils", "students", "class", "class_list"}}),
        key("trail", &MazeSettings::kinds, trail_type(),
            {"Letters, numbers or other items to collect along the route.",
             "`none`",
             R"({"count_by":5})",
             {"spelling", "letters"}}),

        key("wall", &Look::wall, length_type(thinnest_line, 50),
            {"The thickness of the walls.",
             "7% of the cell, within 0.3–0.55 mm",
             R"("1mm")",
             {"line_width", "thickness", "wall_width", "wall_thickness", "stroke"}}),
        key("min_cell", &MazeSettings::min_cell, length_type(0, 500),
            {"A smaller cell is an error. Once set, the warning under 5 mm is off.",
             "`3.5mm`",
             R"("3mm")",
             {"min_cell_size"}}),
        key("markers", &Look::markers, flag, {"The start's circle and the finish's square.", "on", "false"}),
        key("labels", &Look::labels, flag, {"The words START and FINISH.", "on", "false"}),
        key("start_image", &Look::start_image, image_type(),
            {"A picture beside the start.", "`none`", R"("rocket.png")", {"start_picture"}}),
        key("finish_image", &Look::finish_image, image_type(),
            {"A picture beside the finish.", "`none`", R"("planet.png")", {"finish_picture", "end_image"}}),
        key("name_line", &Look::name_line, flag,
            {"The Name and Date blanks.", "on", "false", {"name_field"}}),
        key("stamp", &Look::stamp, flag,
            {"The small line with the seed and settings.", "on", "false", {"show_seed"}}),
        key("page_numbers", &PageStyle::page_numbers, flag,
            {"The page number, and the pack's title beside it.", "on", "false", {"folios"}}),
        key("answers_per_page", &PageSetup::answers_per_page, one_number_of({1, 2, 4, 6, 9}),
            {"How many keys share a page.",
             "as `mazes_per_page`",
             "6",
             {"keys_per_page", "solutions_per_page"}}),
        key("font", &PageStyle::font, font_type(),
            {"The typeface. Installed fonts fill in the characters that it lacks.",
             "Andika",
             R"("DejaVu Sans")",
             {"font_family", "typeface"}}),
        key("heading_font", &PageStyle::heading_font, font_type(),
            {"The typeface of titles and labels.",
             "the bold of `font`",
             R"("DejaVu Serif")",
             {"title_font", "bold_font"}}),
        key("font_size", &PageStyle::font_size, length_type(4 * point, 72 * point, point),
            {"The size of the instructions, which all other text follows.", "11", "14", {"text_size"}}),
    };
}

}  // namespace

bool Key::counts_cells() const {
    return role == KeyRole::grid || role == KeyRole::columns || role == KeyRole::rows ||
           role == KeyRole::rings;
}

bool are_rivals(const Key& one, const Key& other) {
    const auto sizes_grid = [](const Key& key) {
        return key.counts_cells() || key.role == KeyRole::cell || key.role == KeyRole::age;
    };
    const auto counts_mazes = [](const Key& key) {
        return key.role == KeyRole::mazes || key.role == KeyRole::pages;
    };
    if (&one == &other || (one.counts_cells() && other.counts_cells())) return false;
    return (sizes_grid(one) && sizes_grid(other)) || (counts_mazes(one) && counts_mazes(other));
}

const std::vector<Key>& all_keys() {
    static const std::vector<Key> keys = make_keys();
    return keys;
}

const Key* find_key(std::string_view name) {
    const auto found = std::ranges::find(all_keys(), name, &Key::name);
    return found == all_keys().end() ? nullptr : &*found;
}

}  // namespace mazepress
