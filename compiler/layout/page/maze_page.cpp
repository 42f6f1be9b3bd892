#include "compiler/layout/page/maze_page.hpp"

#include "compiler/layout/figure/legibility.hpp"
#include "compiler/layout/page/page_text.hpp"
#include "compiler/plan/select/sizing.hpp"
#include "core/art/woven_artwork.hpp"

namespace mazepress {
namespace {

constexpr double between_columns = 8;
constexpr double header_air = 8;
/// Of its largest size, when a maze gives way to that air.
constexpr double least_share_kept = 0.9;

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
          slots_(slots_for(is_key_ ? spec.sheet->page.keys_per_page() : spec.sheet->page.mazes_per_page,
                           canvas.size())) {}

    std::vector<Fit> draw(const PagePlace& place) {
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
        std::vector<Fit> fits;
        for (std::size_t index = 0; index < panels_.size(); ++index) {
            const Box slot = slot_in(area, slots_, index, pack.language.right_to_left);
            fits.push_back(is_key_ ? draw_key(index, slot) : draw_puzzle(index, slot));
        }
        footer.draw();
        return fits;
    }

private:
    struct Sized {
        Panel panel;
        double cell;
    };

    const PlannedMaze& planned(std::size_t panel) const { return volume_.mazes[spec_.mazes[panel]].plan; }

    const MazePlace& place_of(std::size_t panel) const { return volume_.places[spec_.mazes[panel]]; }

    /// A book's page, one with pictures and one of several mazes look crowded without air under the header.
    bool wants_air() const {
        return canvas_.pack().running_heads || spec_.sheet->look.has_pictures() ||
               slots_.across * slots_.down > 1;
    }

    /// The largest cell that leaves the header its air, but no smaller than `least` for the sake of that.
    double airy_cell(const Panel& panel, double least) const {
        const double air = wants_air() ? canvas_.scaled(header_air) / slots_.down : 0;
        return std::min(panel.largest_cell(), std::max(panel.largest_cell(air), least));
    }

    double puzzle_cell(const Panel& panel, const PlannedMaze& maze) const {
        if (maze.cell) return std::min(panel.largest_cell(), *maze.cell);
        // Air never brings on an error or a warning.
        const Setting<double>& min_cell = spec_.sheet->maze.min_cell;
        const double unwarned =
            (min_cell.given() ? *min_cell : comfortable_cell) / (maze.recipe.weave ? woven_corridor : 1);
        return airy_cell(
            panel, min_cell.given() ? std::max(unwarned, least_share_kept * panel.largest_cell()) : unwarned);
    }

    double key_cell(const Panel& panel, const Fit& puzzle) const {
        return std::min(airy_cell(panel, least_share_kept * panel.largest_cell()), puzzle.cell);
    }

    /// Returns the height that every slot can spare.
    double measure_panels(const std::vector<PanelText>& texts, Size slot) {
        double spare = slot.height;
        panels_.reserve(texts.size());
        for (std::size_t index = 0; index < texts.size(); ++index) {
            const CarvedMaze& maze = volume_.mazes[spec_.mazes[index]];
            const bool labelled =
                !is_key_ || spec_.sheet->page.keys_per_page() <= maze.plan.sheet->page.mazes_per_page;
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
            cell = is_key_ ? key_cell(panel, place_of(index).puzzle) : puzzle_cell(panel, planned(index));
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

    Fit draw_puzzle(std::size_t index, const Box& slot) {
        auto& [panel, cell] = panels_[index];
        const double wall = wall_for(planned(index), cell);
        check_puzzle_size(canvas_, planned(index), panel.room(), cell, wall);
        return linked(panel.draw(slot, cell, wall), place_of(index).key_page);
    }

    Fit draw_key(std::size_t index, const Box& slot) {
        auto& [panel, cell] = panels_[index];
        const Fit& puzzle = place_of(index).puzzle;
        // A key that is as large as its puzzle has had its say there.
        if (cell < 0.8 * puzzle.cell) check_key_size(canvas_, planned(index), cell);
        return linked(panel.draw(slot, cell, std::max(thinnest_line, puzzle.wall * cell / puzzle.cell)),
                      place_of(index).page);
    }

    Fit linked(const Fit& fit, std::optional<std::size_t> page) {
        if (page && *canvas_.pack().answers != Answers::separate) canvas_.link(fit.box, *page);
        return fit;
    }

    Canvas& canvas_;
    const PageSpec& spec_;
    const Volume& volume_;
    bool is_key_;
    Slots slots_;
    std::vector<Sized> panels_;
};

}  // namespace

std::vector<Fit> draw_maze_page(Canvas& canvas, const PageSpec& spec, const PagePlace& place,
                                const Volume& volume) {
    return MazePage(canvas, spec, volume).draw(place);
}

}  // namespace mazepress
