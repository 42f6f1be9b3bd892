#include "compiler/pipeline/4_layout/page/how_to_play.hpp"

#include "compiler/foundation/words/words.hpp"
#include "compiler/pipeline/4_layout/book/lessons.hpp"
#include "compiler/pipeline/4_layout/wording/phrases.hpp"

namespace mazepress {
namespace {

constexpr Style reading_style{12, 12, Weight::regular, black, {.even = false}};
constexpr Style lesson_style{10, 10, Weight::regular, black, {.even = false}};

/// A maze that is not one of the pack's, on a sheet that has no pictures.
struct Specimen {
    std::shared_ptr<Sheet> sheet;
    CarvedMaze maze{};

    Specimen(const Sheet& host, const Kind& kind, bool has_bridges) : sheet(std::make_shared<Sheet>(host)) {
        sheet->theme = {};
        const std::optional<Miniature>& own = kind->describe().example;
        const Miniature example = own.value_or(Miniature{{6, 6}, "example-4"});
        const Recipe recipe{.algorithm = own ? &designer : &backtracker,
                            .weave = Share::percent(has_bridges && !own ? 100 : 0)};
        maze.plan.sheet = sheet.get();
        maze.plan.kind = kind;
        maze.artwork =
            kind->draw(kind->make_solved(std::make_shared<const Grid>(rectangle.make(example.size)), recipe,
                                         std::string(example.seed)),
                       {own ? PassageStyle::lines : *host.look.passages});
    }

    /// Unsolved and solved, with their middles this far to each side of the box's.
    void draw(Canvas& canvas, const Box& box, double cell, double apart, bool labelled) const {
        const double shift = canvas.leading_side() == Align::left ? apart : -apart;
        for (const View view : {View::puzzle, View::key}) {
            const Box room = Box::around(box.centre() + Point{view == View::key ? shift : -shift, 0},
                                         {1.75 * apart, box.height()});
            Figure(canvas, maze, view, labelled)
                .draw(room, cell, std::clamp(0.07 * cell, thinnest_line, 0.55));
        }
    }
};

void add_paragraphs(Canvas& canvas, Stack& stack, const Phrase& text) {
    for (std::size_t start = 0; start < text->size();) {
        const std::size_t end = std::min(text->find('\n', start), text->size());
        stack.text({text->substr(start, end - start), text.at}, reading_style, canvas.leading_side());
        stack.space(3.5);
        start = end + 1;
    }
}

void add_worked_example(Canvas& canvas, Stack& stack, const Box& content, bool has_bridges) {
    const Specimen specimen(canvas.sheet(), plain_maze(), has_bridges);
    const double border = Figure(canvas, specimen.maze, View::key, true).border().height;
    const double cell = std::min({9.0, stack.width() / 15, content.height() / 24});
    stack.drawing(6 * cell + 2 * border, [&canvas, specimen, cell](const Box& box) {
        specimen.draw(canvas, box, cell, 4 * cell, true);
    });
}

/// A rule, with its example beside it.
void add_lesson(Canvas& canvas, Stack& stack, const Specimen& specimen, const Phrase& rule, double height) {
    const double pictures = std::min(0.5 * stack.width(), 2.3 * height);
    const Block text = canvas.set(rule, lesson_style, stack.width() - pictures - 4);
    stack.drawing(std::max(height, text.height()), [&canvas, specimen, text, pictures,
                                                    height](const Box& box) {
        const double way = canvas.leading_side() == Align::left ? 1 : -1;
        const Box place =
            Box::around(box.centre() + Point{way * (box.width() - pictures) / 2, 0}, {pictures, height});
        const double apart = pictures / 3.75;
        specimen.draw(canvas, place,
                      Figure(canvas, specimen.maze, View::key, false).largest_cell({1.7 * apart, height}),
                      apart, false);
        canvas.write(text, box.left, box.right, box.centre().y - text.height() / 2, canvas.leading_side());
    });
    stack.space(3);
}

}  // namespace

void stack_how_to_play(Canvas& canvas, Stack& stack, const Box& content, const Volume& volume,
                       std::size_t part) {
    const Pack& pack = canvas.pack();
    const std::vector<std::vector<Kind>> lessons = lessons_of(volume.plan);
    const bool has_bridges =
        std::ranges::any_of(volume.mazes, [](const CarvedMaze& maze) { return maze.artwork.woven; });
    const bool all_answered =
        std::ranges::all_of(volume.places, [](const MazePlace& place) { return place.key_page.has_value(); });
    const Phrase rules =
        in_lines({{std::string(trimmed(*pack.word(Label::rules))), pack.word(Label::rules).at},
                  has_bridges ? pack.word(Label::rules_bridges) : Phrase{}});
    const Phrase answers =
        *pack.answers == Answers::back && all_answered ? pack.word(Label::rules_answers) : Phrase{};
    const bool has_only_mazes = lessons.size() == 1 && lessons.front().size() == 1;

    stack.space(has_only_mazes ? 0.1 * content.height() / canvas.scaled(1) : 0);
    stack.text(pack.word(Label::how_to_play), style::heading);
    stack.space(has_only_mazes ? 10 : 5);
    if (has_only_mazes) {
        add_paragraphs(canvas, stack, in_lines({rules, answers}));
        stack.space(10);
        add_worked_example(canvas, stack, content, has_bridges);
    } else {
        constexpr double tallest_lesson = 40;
        const double each =
            (content.height() - canvas.scaled(30)) / static_cast<double>(lessons.front().size()) -
            canvas.scaled(4);
        for (const Kind& kind : lessons.at(part)) {
            const Specimen specimen(canvas.sheet(), kind, has_bridges);
            add_lesson(canvas, stack, specimen,
                       kind == plain_maze() ? rules : rule_of(pack, specimen.maze.plan),
                       std::clamp(each, 15.0, tallest_lesson));
        }
        if (part + 1 == lessons.size()) stack.text(answers, lesson_style, canvas.leading_side());
    }
    stack.stretch(1);
}

}  // namespace mazepress
