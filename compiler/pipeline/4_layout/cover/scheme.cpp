#include "compiler/pipeline/4_layout/cover/scheme.hpp"

#include "compiler/pipeline/4_layout/page/title_art.hpp"

namespace mazepress {
namespace {

constexpr Colour sky_blue{0.11, 0.56, 0.89};
constexpr Colour midnight{0.07, 0.16, 0.29};
constexpr Colour sunshine{1, 0.87, 0.2};
constexpr Colour ivory{0.99, 0.96, 0.89};
constexpr Colour amber{0.98, 0.68, 0.2};
constexpr Colour brick{0.75, 0.16, 0.1};

/// How well a maze suits the front. It must still read as one when the cover is a shop's thumbnail.
double appeal_of(const CarvedMaze& maze, const CoverScheme& scheme) {
    constexpr double plump_enough = 0.7;
    const double best_cells = scheme.is_playful ? 100 : 450;
    const auto ratio = [](double one, double other) { return std::max(one / other, other / one); };
    const Size size = maze.plate.artwork.bounds.size();
    const bool is_shaped = maze.plan.grid.shape->counts_rings || maze.plan.grid.outline;
    const double plumpness =
        std::min(plump_enough, static_cast<double>(maze.plate.figures.cells) / (size.width * size.height));
    return (is_bare(maze.plate) ? 10 : 0) + (maze.plan.cast.hero ? 2 : 0) + (is_shaped ? 1 : 0) +
           (maze.plate.artwork.start.gap ? 0.5 : 0) + 10 * plumpness -
           2 * ratio(static_cast<double>(maze.plate.figures.cells), best_cells) -
           4 * ratio(size.width, size.height);
}

void gather_pictures(CoverScheme& scheme, const Pack& pack, const std::vector<CarvedMaze>& mazes) {
    constexpr std::size_t most = 8;
    // A picture of pixels would show its square on the cover's colours.
    const auto add = [&](std::vector<PictureName>& list, const Setting<PictureName>* name) {
        if (name && **name && list.size() < most && std::ranges::count(list, **name) == 0 &&
            ((*name)->from_library || pack.picture_files.at((*name)->file).drawing))
            list.push_back(**name);
    };
    if (!pack.cover.value().is_users_own()) add(scheme.cast, &pack.cover->picture);
    if (scheme.cast.empty()) add(scheme.cast, scheme.maze->plan.cast.hero);
    add(scheme.cast, scheme.maze->plan.cast.goal);
    for (std::size_t step = 0; step < std::min(mazes.size(), 4 * most); ++step) {
        // From all through the book, which may have several themes.
        const Cast& cast = mazes[(step % 4 * mazes.size() / 4 + step / 4) % mazes.size()].plan.cast;
        add(scheme.cast, cast.hero);
        if (step < cast.scenery.size() * 4) add(scheme.scenery, &cast.scenery[step / 4]);
    }
    for (const char* name : {"pencil", "chequered-flag"}) {
        if (scheme.is_playful && scheme.cast.size() < 2)
            scheme.cast.push_back({.from_library = picture_called(name)});
    }
}

}  // namespace

bool is_bare(const Plate& plate) {
    const Artwork& art = plate.artwork;
    return art.walls && !art.voids && art.tokens.empty() && art.starts.empty() && plate.marks.empty();
}

CoverScheme scheme_for(const Pack& pack, const Plan& plan, const std::vector<CarvedMaze>& mazes) {
    constexpr double lightest_dark_ground = 0.56;
    constexpr double darkest_pale_ground = 0.75;
    constexpr double least_contrast = 0.38;
    constexpr Colour night{0.02, 0.03, 0.12};
    const CoverSettings& cover = pack.cover.value();
    CoverScheme scheme;
    scheme.is_playful = cover.picture->from_library || is_for_young_readers(pack, plan);
    scheme.has_backdrop = static_cast<bool>(*cover.backdrop);
    scheme.maze = &*std::ranges::max_element(mazes, {},
                                             [&](const CarvedMaze& maze) { return appeal_of(maze, scheme); });

    const Theme* theme = scheme.maze->plan.sheet->theme->get();
    const Colour usual = scheme.is_playful ? sky_blue : midnight;
    const Colour own = theme ? theme->cover.value_or(usual) : usual;
    scheme.ground = own;
    if (const auto& image =
            cover.is_users_own() ? pack.picture_files.at(cover.picture->file).image : nullptr) {
        const Pixel mean = pixels_in(shrunk(*image, 1)).pixels.front();
        scheme.ground = {mean.red / 255.0, mean.green / 255.0, mean.blue / 255.0};
    }
    scheme.ground = cover.background.value_or(scheme.ground);
    const bool is_dark = scheme.ground.lightness() < lightest_dark_ground;
    // A pale ground looks muddy when it is darkened, so its shade comes from `own`.
    const bool is_pale = scheme.ground.lightness() > darkest_pale_ground;
    scheme.shade = mixed(is_pale ? own : scheme.ground, night, is_dark || is_pale ? 0.62 : 0.8);
    scheme.hill = is_pale ? own : mixed(scheme.ground, scheme.shade, 0.6);
    scheme.ink = is_dark ? ivory : scheme.shade;
    scheme.accent = scheme.trail = is_dark ? amber : brick;
    if (std::abs(scheme.accent.lightness() - scheme.ground.lightness()) < least_contrast) {
        scheme.accent = scheme.ink;
        scheme.trail = is_dark ? scheme.shade : white;
    }
    if (scheme.outlines_its_words()) scheme.accent = is_pale ? mixed(own, white, 0.25) : sunshine;
    gather_pictures(scheme, pack, mazes);
    return scheme;
}

}  // namespace mazepress
