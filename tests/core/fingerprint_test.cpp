#include <fmt/format.h>

#include <boost/test/unit_test.hpp>
#include <fstream>
#include <map>
#include <sstream>

#include "compiler/activities/registry.hpp"
#include "compiler/foundation/inputs/built_in.hpp"
#include "compiler/readers/illustration/library_art.hpp"
#include "core/arithmetic/digest.hpp"
#include "core/geometry/lines.hpp"
#include "core/puzzle/difficulty.hpp"
#include "core/textures/textures.hpp"
#include "tests/support/mazes.hpp"
#include "tests/support/scratch.hpp"

namespace mazepress::testing {
namespace {

/// Covers every entrance, with and without braiding.
template <class Measure>
std::uint64_t family_digest(const std::shared_ptr<const Grid>& grid, const Algorithm& algorithm,
                            Measure measure, Share weave = {}) {
    Digest digest;
    for (std::size_t entrance = 0; entrance < entrance_names.size(); ++entrance) {
        for (const Share braid : {Share{}, Share::percent(40)}) {
            digest.add(measure(
                puzzle_of(grid, {&algorithm, static_cast<Entrance>(entrance), braid, weave}, "2026")));
        }
    }
    return digest.value();
}

std::uint64_t effort_bits(const Puzzle& puzzle) {
    return std::bit_cast<std::uint64_t>(effort(puzzle));
}

/// fingerprints.txt may gain lines, but none may ever change: each stands for mazes that have been printed.
void expect_pinned(const std::string& name, std::uint64_t value) {
    std::ostringstream pinned;
    pinned << std::ifstream(SOURCE_FOLDER "/tests/core/fingerprints.txt").rdbuf();
    const std::string line = fmt::format("{:016x} {}\n", value, name);
    BOOST_TEST(pinned.str().find(line) != std::string::npos, "not pinned: " << line);
}

}  // namespace

BOOST_AUTO_TEST_SUITE(fingerprint_tests)

BOOST_AUTO_TEST_CASE(each_shape_and_algorithm_keeps_its_mazes) {
    for (const Shape* shape : all_shapes()) {
        const auto grid = grid_of(*shape, shape->counts_rings ? GridSize{.rings = 7} : GridSize{14, 11});
        for (const Algorithm* algorithm : all_algorithms()) {
            if (!algorithm->suits(*grid)) continue;
            expect_pinned(fmt::format("{} {}", shape->name, algorithm->name),
                          family_digest(grid, *algorithm, fingerprint));
            expect_pinned(fmt::format("{} {} effort", shape->name, algorithm->name),
                          family_digest(grid, *algorithm, effort_bits));
        }
    }
}

BOOST_AUTO_TEST_CASE(each_outline_and_weave_keeps_its_mazes) {
    for (const Shape* shape : all_shapes()) {
        for (const std::string& outline : outline_values()) {
            const auto grid = grids_of(fmt::format("shape: {}\noutline: {}", shape->name, outline)).front();
            expect_pinned(fmt::format("{} in {}", shape->name, outline),
                          family_digest(grid, backtracker, fingerprint));
        }
    }
    for (const Algorithm* algorithm : all_algorithms()) {
        const auto grid = grid_of(rectangle, {14, 11});
        expect_pinned(fmt::format("woven {}", algorithm->name),
                      family_digest(grid, *algorithm, fingerprint, Share::percent(80)));
        expect_pinned(fmt::format("woven {} effort", algorithm->name),
                      family_digest(grid, *algorithm, effort_bits, Share::percent(80)));
    }
}

BOOST_AUTO_TEST_CASE(each_smooth_outline_keeps_its_mazes) {
    for (const Shape* shape : all_shapes()) {
        Digest digest;
        for (const std::string& outline : outline_values()) {
            digest.add(family_digest(
                grids_of(fmt::format("shape: {}\nedge: smooth\noutline: {}", shape->name, outline)).front(),
                backtracker, fingerprint));
        }
        expect_pinned(fmt::format("smooth {}", shape->name), digest.value());
    }
}

BOOST_AUTO_TEST_CASE(each_kind_of_puzzle_keeps_its_mazes_and_their_levels) {
    for (const ActivityPtr& kind : named_puzzles()) {
        for (const Shape* shape : all_shapes()) {
            if (shape != &rectangle && !kind->takes(Dial::grid)) continue;
            Digest digest;
            for (const int side : {5, 9, 17}) {
                const auto grid = grid_of(
                    *shape, shape->counts_rings ? GridSize{.rings = side / 2 + 1} : GridSize{side, side + 2});
                const Share weave = Share::percent(shape->weaves && side == 9 ? 40 : 0);
                for (const char* seed : {"2026", "2026~38", "2026~64"}) {
                    const Puzzle puzzle = kind->make_solved(
                        grid, {&designer, side == 17 ? Entrance::sides : Entrance::corners, {}, weave}, seed);
                    digest.add(puzzle.route.empty()
                                   ? 0
                                   : fingerprint(puzzle) + static_cast<std::uint64_t>(kind->measure(puzzle)));
                }
            }
            expect_pinned(fmt::format("{} {} by design", shape->name, kind->name()), digest.value());
        }
    }
}

BOOST_FIXTURE_TEST_CASE(each_kind_of_puzzle_keeps_its_grids_and_seeds, Scratch) {
    for (const char* kind : {"algorithm: designer", "puzzle: checkpoints", "puzzle: keys", "puzzle: one-way",
                             "puzzle: which-way", "puzzle: path", "reveal: [heart, {text: A}]"}) {
        const Json report = check(
            fmt::format("seed: 2026\nmazes: 4\n{}\nsheets: [{{title: a}}, {{difficulty: 2 to 6}}, {{theme: "
                        "sea, difficulty: 4}}, {{theme: farm, mazes_per_page: 2, orientation: landscape}}]",
                        kind));
        Digest digest;
        for (const char* field : {"seed", "shape", "entrance", "cells", "dead_ends", "route", "difficulty"}) {
            for (const char byte : each(report, field).dump()) digest.add(static_cast<std::uint8_t>(byte));
        }
        expect_pinned(kind, digest.value());
    }
}

BOOST_FIXTURE_TEST_CASE(lessons_ages_and_weeks_keep_their_mazes, Scratch) {
    for (const char* lesson : {"quiz: {times: 7}", "stones: {letter: b}", "trail: {words: [friend]}",
                               "trail: {count_by: 3}", "age: 7"}) {
        const Json report = check(fmt::format(
            "version: 2\nseed: 2026\nmazes: 3\nroster: [{{name: Ada, group: a}}]\n{}\nsheets: [{{age: 5}}, "
            "{{week: 2, theme: sea}}, {{week: b, group: a, class_set: same, mazes_per_page: 2}}]",
            lesson));
        Digest digest;
        for (const char* field : {"seed", "shape", "cells", "dead_ends", "route", "difficulty"}) {
            for (const char byte : each(report, field).dump()) digest.add(static_cast<std::uint8_t>(byte));
        }
        expect_pinned(fmt::format("{} in a term", lesson), digest.value());
    }
}

BOOST_FIXTURE_TEST_CASE(each_topic_keeps_its_boards, Scratch) {
    const std::vector<std::string> topics = lines_of(output_of("mazepress topics | cut -f 1"));
    std::string manifest = "version: 2\nseed: 2026\nlanguage: en-GB\nanswers: none\nsheets:\n";
    for (const std::string& topic : topics) {
        for (const int level : {1, 2, 3})
            manifest += fmt::format("  - {{seed: {0}, quiz: {{topic: {0}, level: {1}}}}}\n", topic, level);
    }
    std::map<std::string, Digest> digests;
    Json report = check(manifest);
    for (Json& maze : report["mazes"]) {
        for (Json& box : maze["boxes"]) {
            box.erase("box_mm");
            for (Json& path : box["paths"]) path.erase("mistake");
        }
        for (const char byte : maze["boxes"].dump())
            digests[maze["topic"]].add(static_cast<std::uint8_t>(byte));
    }
    for (const std::string& topic : topics) expect_pinned("topic " + topic, digests.at(topic).value());
}

BOOST_FIXTURE_TEST_CASE(other_boards_and_stones_of_pictures_keep_their_answers, Scratch) {
    for (const char* language : {"en-US", "de-DE"}) {
        const Json report = check(fmt::format(R"(
version: 2
seed: 2026
language: {}
board: boxes
mazes: 2
sheets:
  - {{quiz: {{times: [6, 7]}}, steps: 14}}
  - {{quiz: {{questions: [cat = Katze, dog = Hund, hen = Huhn, fox = Fuchs, 1/2 + 1/4 = 3/4]}}, check_word: tier}}
  - {{quiz: {{topic: [count-money, tell-the-time, add-decimals], level: 3}}, mazes_per_page: 2}}
  - stones: {{{}}})",
                                              language, language[0] == 'e' ? "sound: s" : "topic: division"));
        Digest digest;
        for (const char* field : {"columns", "rows", "answers", "check_word"}) {
            for (const char byte : each(report, field).dump()) digest.add(static_cast<std::uint8_t>(byte));
        }
        expect_pinned(fmt::format("lessons in {}", language), digest.value());
    }
}

BOOST_AUTO_TEST_CASE(each_drawing_that_has_no_emoji_keeps_its_outline) {
    for (const LibraryPicture& picture : library_pictures()) {
        if (!picture.emoji.empty()) continue;
        Digest digest;
        for (const Polyline& piece : flatten(lines_of(picture))) {
            for (const Point corner : piece)
                digest.add(std::bit_cast<std::uint64_t>(corner.x + 1e3 * corner.y));
        }
        expect_pinned(fmt::format("outline {}", picture.name), digest.value());
    }
}

BOOST_AUTO_TEST_CASE(each_texture_keeps_its_mazes) {
    for (const Texture* texture : all_textures()) {
        Digest digest;
        for (const auto& grid : grids_of(fmt::format(
                 "texture: {}\nvariant: 7\ngrid: 14x17\nsheets: [{{}}, {{outline: heart}}, {{artwork: owl}}]",
                 texture->name)))
            digest.add(family_digest(grid, designer, fingerprint));
        expect_pinned(fmt::format("texture {}", texture->name), digest.value());
    }
}

BOOST_AUTO_TEST_CASE(each_drawing_keeps_its_areas) {
    for (const LibraryPicture& picture : library_pictures()) {
        if (!picture.drawn) continue;
        Digest digest;
        for (const Mosaic::Area& area : mosaic_of(picture).areas) {
            digest.add(std::bit_cast<std::uint64_t>(area_within(area.loops)));
            for (const std::uint8_t part : area.colour) digest.add(part);
        }
        expect_pinned(fmt::format("artwork {}", picture.name), digest.value());
    }
}

BOOST_FIXTURE_TEST_CASE(artworks_keep_their_grids_and_seeds, Scratch) {
    output_of("cp \"$SOURCE\"/samples/pictures/* .");
    for (const char* artwork : {"fox", "pizza", "taj-mahal", "leaf.jpg", "rocket.png", "burrow.svg"}) {
        const Json report = check(fmt::format(
            "version: 2\nseed: 2026\nartwork: {}\nsheets: [{{age: 5}}, {{difficulty: 7, texture: mixed}}, "
            "{{difficulty: 4, background: no}}, {{scene: beach}}]",
            artwork));
        Digest digest;
        for (const char* field : {"seed", "columns", "rows", "cells", "dead_ends", "route", "difficulty"}) {
            for (const char byte : each(report, field).dump()) digest.add(static_cast<std::uint8_t>(byte));
        }
        expect_pinned(fmt::format("mazes through {}", artwork), digest.value());
    }
}

BOOST_AUTO_TEST_CASE(each_theme_keeps_its_grids) {
    for (const std::string_view theme : built_in_names(Shelf::themes)) {
        Digest digest;
        for (const auto& grid : grids_of(fmt::format(
                 "theme: {}\nsheets: [{{mazes: 30}}, {{mazes_per_page: 4}}, {{age: 6}}, {{difficulty: 4}}]",
                 theme)))
            digest.add(grid->digest);
        expect_pinned(fmt::format("theme {}", theme), digest.value());
    }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace mazepress::testing
