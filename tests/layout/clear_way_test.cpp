#include "tests/support/clear_way.hpp"

#include <set>

#include "compiler/cli/posix/host.hpp"
#include "compiler/pipeline/compilation.hpp"
#include "core/textures/textures.hpp"

namespace mazepress::testing {
namespace {

constexpr int ink_dpi = 200;
constexpr double promised_way = 2.5;
constexpr std::string_view ink_pack = "version: 2\nseed: ink\nanswers: none\nmarkers: no\nlabels: no\n";

Polyline reported_route(const Json& maze) {
    Polyline route;
    for (const Json& point : maze.at("route_mm")) route.push_back({point[0], point[1]});
    return route;
}

void expect_one_clear_way(const Raster& page, const Json& maze, const Polyline& route, double width) {
    const ClearWay way = explore_ink(page, box_of(maze.at("box_mm")), route, width);
    const auto place = [](const std::optional<Point>& at) {
        return at ? fmt::format("{:.1f}, {:.1f}", at->x, at->y) : "nowhere";
    };
    BOOST_TEST(!way.leaks);
    BOOST_TEST(way.pieces_of_wall == 2);
    BOOST_TEST(place(way.beyond_a_pinch) == "nowhere");
    BOOST_TEST(place(way.tight_on_route) == "nowhere");
    BOOST_TEST(way.floor >
               0.3 * maze.at("cells").get<double>() * std::pow(maze.at("cell_mm").get<double>(), 2));
}

std::size_t ninths_visited(const Polyline& route, const Box& box) {
    std::set<std::pair<int, int>> ninths;
    for (const Point at : route)
        ninths.emplace(std::clamp(static_cast<int>(3 * (at.x - box.left) / box.width()), 0, 2),
                       std::clamp(static_cast<int>(3 * (at.y - box.top) / box.height()), 0, 2));
    return ninths.size();
}

/// Every maze must flow, and fill its page if it is to tour it.
void prove_flows(const Scratch& scratch, const std::string& settings, double width, bool tours = true) {
    const Json report = scratch.build(std::string(ink_pack) + settings, "--strict");
    for (const Json& maze : report.at("mazes")) {
        BOOST_TEST_CONTEXT(maze.at("number")
                           << " " << maze.value("artwork", "") << " " << maze.at("texture")) {
            const Raster page = render(scratch, maze.at("page"), ink_dpi);
            expect_one_clear_way(page, maze, reported_route(maze), width);
            if (tours) BOOST_TEST(ninths_visited(reported_route(maze), box_of(maze.at("box_mm"))) >= 7U);
        }
    }
}

/// The sanitizers make do with fewer.
std::string mazes(std::size_t count) {
    return fmt::format("mazes: {}\n", SANITIZED ? 2 : count);
}

/// A page of 20 mm with two walls across it, which leave a passage from side to side. `more` adds ink.
template <class More>
Raster drawn_passage(More more) {
    std::string pgm = "P5 200 200 255\n";
    for (int y = 0; y < 200; ++y) {
        for (int x = 0; x < 200; ++x)
            pgm += (x >= 40 && x < 160 && (y / 4 == 12 || y / 4 == 36)) != more(x, y) ? '\0' : '\xFF';
    }
    return {pgm, 254};
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(clear_way_tests, Scratch)

BOOST_AUTO_TEST_CASE(the_proof_finds_cracks_islands_and_pinches) {
    const auto explore = [](auto more) {
        return explore_ink(drawn_passage(more), {4, 4, 16, 16}, {{4.2, 7}, {15.8, 7}}, promised_way);
    };
    const auto gate_posts = [](int x, int y) { return (x / 4 == 10 || x / 4 == 39) && y > 88 && y < 144; };
    const ClearWay sound = explore(gate_posts);
    BOOST_TEST((!sound.leaks && sound.pieces_of_wall == 2 && !sound.beyond_a_pinch && !sound.tight_on_route));
    BOOST_TEST(explore([&](int x, int y) { return gate_posts(x, y) || (x == 100 && y / 4 == 36); }).leaks);
    BOOST_TEST(explore([&](int x, int y) {
                   return gate_posts(x, y) || (x == 100 && y == 120);
               }).pieces_of_wall == 3);
    BOOST_TEST(explore([&](int x, int y) {
                   return gate_posts(x, y) || (y / 2 == 48 && x >= 44 && x < 140);
               }).beyond_a_pinch.has_value());
    BOOST_TEST(explore([&](int x, int y) {
                   return gate_posts(x, y) || (x == 100 && y >= 52 && y < 62);
               }).tight_on_route.has_value());
}

BOOST_AUTO_TEST_CASE(every_texture_has_one_clear_way_at_its_finest) {
    Names names;
    for (const Texture* texture : all_textures()) names.push_back(texture->name);
    prove_flows(*this,
                fmt::format("paper: a5\ndifficulty: 6.5\ntexture: [{}]\n", fmt::join(names, ", ")) +
                    mazes(names.size()),
                promised_way);
}

BOOST_AUTO_TEST_CASE(textures_in_outlines_and_discs_have_one_clear_way) {
    prove_flows(*this,
                "paper: a5\ntexture: [whirlpools, scales, contours, rays, penrose]\n"
                "outline: [heart, none, star, {text: B}]\nshape: circle\nentrance: corners\n" +
                    mazes(8),
                promised_way, false);
}

BOOST_AUTO_TEST_CASE(the_themes_artworks_have_one_clear_way) {
    prove_flows(*this, "theme: [wildlife, architecture, abstract]\ndifficulty: 5.5 to 7.5\n" + mazes(30),
                promised_way);
}

BOOST_AUTO_TEST_CASE(other_pictures_have_one_clear_way_with_and_without_a_background) {
    const std::string pictures =
        "paper: a5\nartwork: [fox, owl, t-rex, whale, rocket, teddy-bear, castle, sunflower, fire-engine, "
        "pizza]\n"
        "texture: [contours, mixed, bricks]\n" +
        mazes(10);
    prove_flows(*this, pictures + "background: [yes, waves, stars]", promised_way);
    prove_flows(*this, pictures + "background: no", promised_way, false);
}

BOOST_AUTO_TEST_CASE(a_child_gets_the_corridor_for_their_age) {
    const std::string pictures = "artwork: [fox, owl, t-rex]\n" + mazes(3);
    prove_flows(*this, pictures + "age: 5", 12.5, false);
    prove_flows(*this, pictures + "age: 7", 8.6, false);
}

BOOST_AUTO_TEST_CASE(circles_hexagons_triangles_and_organic_grids_have_one_clear_way) {
    const Json report =
        build(std::string(ink_pack) +
                  "paper: a5\nshape: [circle, hex, triangle, organic]\nentrance: sides\nmazes: 4\n"
                  "sheets: [{difficulty: 3}, {difficulty: 6}, {difficulty: 5, outline: egg}]",
              "--strict");
    const Host host(1);
    const Compilation compiled({path_to("m.yaml")}, host.platform());
    for (std::size_t index = 0; index < compiled.mazes.size(); ++index) {
        const Json& maze = report.at("mazes").at(index);
        const Artwork& art = compiled.mazes[index].plate.artwork;
        const Fit& fit = compiled.layout.places[index].puzzle;
        Path route;
        route.append(*art.route, {fit.box.centre() - art.bounds.centre() * fit.cell, fit.cell});
        BOOST_TEST_CONTEXT(maze.dump()) {
            expect_one_clear_way(render(*this, maze.at("page"), ink_dpi), maze, flatten(route).at(0),
                                 promised_way);
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace mazepress::testing
