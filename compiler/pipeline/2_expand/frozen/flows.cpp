#include "compiler/pipeline/2_expand/frozen/flows.hpp"

#include "compiler/foundation/unicode/unicode.hpp"
#include "compiler/foundation/words/numbers.hpp"
#include "core/flow/flowing_grid.hpp"
#include "core/textures/textures.hpp"

namespace mazepress {
namespace {

/// True for a picture that is a whole rectangle and no mere strip, as a photograph is.
bool has_own_background(const Subject& subject) {
    constexpr double nearly_all = 0.97;
    constexpr double least_side = 0.4;
    if (!subject.from_file) return false;
    const Size size = subject.mosaic().size;
    return std::min(size.width, size.height) >= least_side &&
           share_covered({.extent = size, .subject = &subject.mosaic()}) > nearly_all;
}

const Texture* background_of(const Setting<Background>& background, const Subject& subject,
                             const PlannedMaze& maze) {
    if (background.given() ? !background->is_on : maze.tale || has_own_background(subject)) return nullptr;
    return background->texture ? background->texture : &usual_background();
}

/// An artwork lies in the same way on every page, so that its mazes can share a grid.
int variant_for(const Subject& subject, const PlannedMaze& maze) {
    if (const Setting<int>& own = maze.sheet->maze.flow.variant; own.given()) return *own;
    if (const std::optional<int> locked =
            parse_whole(maze.locked ? trait_of(maze.locked->traits, "variant") : ""))
        return *locked;
    const std::string name = subject.from_library ? subject.name : "";
    const std::string seed = subject ? name + "/" + std::to_string(maze.telling) : maze.seed;
    return 1 + static_cast<int>(Random(to_utf16(seed + "/variant")).below(most_variants));
}

Mosaic blank_of(const Outline& outline) {
    constexpr int corners = 24;
    std::vector<Polyline> contours = outline.contours;
    for (const Box& dot : outline.dots()) {
        Polyline& ring = contours.emplace_back();
        for (int corner = 0; corner < corners; ++corner)
            ring.push_back(dot.centre() +
                           direction(1.0 * corner / corners) * (std::min(dot.width(), dot.height()) / 2));
    }
    return Mosaic::blank(std::move(contours));
}

/// Calls `use` with the spec's brief, which lasts only as long as the call.
template <class Use>
auto with_brief(const GridSpec& spec, Use use) {
    const auto& [subject, texturing, background, variant] = spec.flow.value();
    const std::u16string seed = to_utf16(std::to_string(variant));
    FlowBrief brief{
        spec.shape->extent(spec.size), spec.shape->counts_rings, nullptr, texturing->parts, background, seed};
    if (texturing->is_shuffled) Random(seed + u"/order").shuffle(brief.textures);
    const std::optional<Mosaic> blank = spec.outline ? std::optional(blank_of(*spec.outline)) : std::nullopt;
    if (blank) brief.subject = &*blank;
    if (subject) brief.subject = &(*subject)->mosaic();
    return use(brief);
}

bool fills_its_frame(const GridSpec& spec) {
    return !spec.outline && (!spec.subject() || spec.flow->background);
}

std::optional<FlowSpec> flow_from(const Setting<Subject>& subject, const Texturing& texturing,
                                  const Setting<Background>& background, const PlannedMaze& maze) {
    static const Texturing following_the_form = Texturing::of(textures::contours);
    if (!*subject && !texturing) return std::nullopt;
    return FlowSpec{*subject ? &subject : nullptr, texturing ? &texturing : &following_the_form,
                    *subject ? background_of(background, *subject, maze) : nullptr,
                    variant_for(*subject, maze)};
}

}  // namespace

std::optional<FlowSpec> flow_of_sheet(const PlannedMaze& maze, std::size_t turn) {
    const FlowSettings& own = maze.sheet->maze.flow;
    return flow_from(own.subjects[turn], *own.textures[turn], own.backgrounds[turn], maze);
}

std::optional<FlowSpec> flow_of_story(const FlowSettings& story, std::size_t telling,
                                      const PlannedMaze& maze) {
    const FlowSettings& own = maze.sheet->maze.flow;
    return flow_from(story.subjects[telling],
                     own.textures.given() ? *own.textures[maze.turn] : *story.textures[telling],
                     own.backgrounds.given() ? own.backgrounds[maze.turn] : story.backgrounds[telling], maze);
}

const Texture& usual_background() {
    return textures::contours;
}

std::optional<Grid> make_flowing_grid(const GridSpec& spec) {
    return with_brief(spec, flowing_grid);
}

double expected_cells(const GridSpec& spec) {
    const double cells_to_a_square = spec.subject() ? 0.6 : 0.69;
    const Size extent = spec.shape->extent(spec.size);
    const bool fills_a_rectangle = fills_its_frame(spec) && !spec.shape->counts_rings;
    return cells_to_a_square * extent.width * extent.height *
           (fills_a_rectangle ? 1 : with_brief(spec, share_covered));
}

bool is_predictable(const GridSpec& spec) {
    constexpr double ample_cells = 200;
    return fills_its_frame(spec) && expected_cells(spec) >= ample_cells;
}

}  // namespace mazepress
