#include "compiler/layout/page/maze_page.hpp"

#include "compiler/layout/figure/legibility.hpp"
#include "compiler/layout/page/page_text.hpp"
#include "compiler/plan/select/sizing.hpp"

namespace mazepress {
namespace {

constexpr double between_columns = 8;
constexpr double header_air = 8;

Box slot_in(const Box& area, Slots slots, std::size_t index, bool right_to_left) {
    const Size size{(area.width() - between_columns * (slots.across - 1)) / slots.across,
                    area.height() / slots.down};
    const int column = static_cast<int>(index) % slots.across;
    const int row = static_cast<int>(index) / slots.across;
    const double left =
        area.left + (right_to_left ? slots.across - 1 - column : column) * (size.width + between_columns);
    const double top = area.top + row * size.height;
    return {left, top, left + size.width, top + size.height};
}

class MazePage {
public:
    MazePage(Canvas& canvas, const PageSpec& spec, const Volume& volume)
        : canvas_(canvas),
          spec_(spec),
          volume_(volume),
          is_key_(spec.kind == PageKind::keys),
          slots_(slots_for(is_key_ ? spec.sheet->keys_per_page() : spec.sheet->mazes_per_page,
                           canvas.page.size)) {}

    void draw(const PagePlace& place) {
        const Pack& pack = canvas_.pack();
        const Box& content = place.content;
        const PageText text = page_text(pack, spec_, place, volume_);
        Header header(canvas_, text.header, content);
        Footer footer(canvas_, text.footer, content);

        Box area{content.left, content.top + header.least_height(), content.right,
                 content.bottom - footer.height()};
        const double spare = measure_panels(text.panels, slot_in(area, slots_, 0, false).size());
        // A book's titles stand at one height from page to page.
        area.top = header.draw(std::min(
            spare * slots_.down, pack.running_heads ? canvas_.scaled(0.7 * header_air) : content.height()));
        for (std::size_t index = 0; index < panels_.size(); ++index) {
            draw_panel(index, slot_in(area, slots_, index, pack.language.right_to_left));
        }
        footer.draw();
    }

private:
    struct Sized {
        Panel panel;
        double cell;
    };

    const PlannedMaze& planned(std::size_t panel) const { return volume_.mazes[spec_.mazes[panel]].plan; }

    /// In a book, with pictures, and where mazes share a page, they give a little height to the header,
    /// unless
    /// that would bring on a warning.
    double cell_for(const Panel& panel, std::size_t index) const {
        const std::optional<double> fixed = volume_.mazes[index].plan.cell;
        if (fixed && !is_key_) return std::min(panel.largest_cell(), *fixed);
        const bool gives_air = canvas_.pack().running_heads || *spec_.sheet->start_image ||
                               *spec_.sheet->finish_image || slots_.across * slots_.down > 1;
        const double airy = panel.largest_cell(gives_air ? canvas_.scaled(header_air) / slots_.down : 0);
        const Setting<double>& min_cell = spec_.sheet->min_cell;
        const double least =
            is_key_ ? panel.largest_cell() * 0.9
                    : std::max(*min_cell, min_cell.given() ? panel.largest_cell() * 0.9 : comfortable_cell);
        const double cell = std::min(panel.largest_cell(), std::max(airy, least));
        return is_key_ ? std::min(cell, volume_.places[index].puzzle.cell) : cell;
    }

    /// Returns the height that every slot can spare.
    double measure_panels(const std::vector<PanelText>& texts, Size slot) {
        double spare = slot.height;
        panels_.reserve(texts.size());
        for (std::size_t index = 0; index < texts.size(); ++index) {
            const CarvedMaze& maze = volume_.mazes[spec_.mazes[index]];
            const bool labelled = !is_key_ || spec_.sheet->keys_per_page() <= maze.plan.sheet->mazes_per_page;
            panels_.push_back(
                {Panel(canvas_, maze, is_key_ ? View::key : View::puzzle, labelled, texts[index], slot), 0});
        }
        const bool text_beside =
            std::ranges::all_of(panels_, [](Sized& sized) { return sized.panel.prefers_text_beside(); });
        for (std::size_t index = 0; index < panels_.size(); ++index) {
            auto& [panel, cell] = panels_[index];
            if (text_beside) panel.set_text(true);
            if (panel.room().width <= 0 || panel.room().height <= 0) {
                canvas_.fail_for_room(is_key_ ? "its keys" : "a maze");
            }
            cell = cell_for(panel, spec_.mazes[index]);
        }
        for (std::size_t index = 0; index < panels_.size(); ++index) {
            // Mazes of one size are drawn at one size, even if one has more text round it.
            for (std::size_t other = 0; other < panels_.size(); ++other) {
                if (planned(other).grid == planned(index).grid &&
                    planned(other).sheet == planned(index).sheet &&
                    planned(other).cell == planned(index).cell) {
                    panels_[index].cell = std::min(panels_[index].cell, panels_[other].cell);
                }
            }
            spare = std::min(spare, panels_[index].panel.spare_height(panels_[index].cell));
        }
        return spare;
    }

    void draw_panel(std::size_t index, const Box& slot) {
        auto& [panel, cell] = panels_[index];
        const std::size_t maze_index = spec_.mazes[index];
        const PlannedMaze& maze = volume_.mazes[maze_index].plan;
        MazePlace& place = volume_.places[maze_index];
        const bool one_file = *canvas_.pack().answers != Answers::separate;
        if (is_key_) {
            // A key that is as large as its puzzle has had its say there.
            if (cell < 0.8 * place.puzzle.cell) check_key_size(canvas_, maze, cell);
            place.key =
                panel.draw(slot, cell, std::max(thinnest_line, place.puzzle.wall * cell / place.puzzle.cell));
            if (one_file) canvas_.page.links.push_back({place.key.box, place.page});
        } else {
            check_puzzle_size(canvas_, maze, panel.room(), cell, wall_for(maze, cell));
            place.puzzle = panel.draw(slot, cell, wall_for(maze, cell));
            if (one_file && place.key_page) canvas_.page.links.push_back({place.puzzle.box, *place.key_page});
        }
    }

    Canvas& canvas_;
    const PageSpec& spec_;
    const Volume& volume_;
    bool is_key_;
    Slots slots_;
    std::vector<Sized> panels_;
};

}  // namespace

void draw_maze_page(Canvas& canvas, const PageSpec& spec, const PagePlace& place, const Volume& volume) {
    MazePage(canvas, spec, volume).draw(place);
}

}  // namespace mazepress
