#include <cstdlib>
#include <regex>

#include "compiler/document/painter.hpp"
#include "compiler/manifest/keys/keys.hpp"
#include "compiler/output/pdf/pdf.hpp"
#include "compiler/pipeline/compilation.hpp"
#include "compiler/platform/posix/host.hpp"
#include "tests/support/random_manifest.hpp"
#include "tests/support/scratch.hpp"

namespace mazepress::testing {
namespace {

constexpr double rounding = 0.01;

/// A page's items, in the page's own coordinates. Our groups only move things.
struct Inventory : Surveyor {
    explicit Inventory(const Page& page) { paint(page.drawing, *this); }

    void stroke(const Stroke& stroke) final {
        if (stroke.path->steps() > 2 || stroke.placement.scale != 1) {
            paths.push_back(stroke);
            paths.back().placement.origin = frame()(stroke.placement.origin);
            return;
        }
        const Box box = frame()(stroke.path->bounds());
        rules.push_back(stroke.ends == Ends::round ? box.grown(stroke.width / 2)
                                                   : box.inset(0, -stroke.width / 2));
    }
    void fill(const Fill& fill) final {
        rules.push_back(frame()(fill.area.placement(fill.area.path->bounds())));
    }
    void text(const Text& text) final { solids.emplace_back(frame()(text.ink()), quote(text_of(text.line))); }
    void picture(const Picture& picture) final { solids.emplace_back(frame()(picture.box), "a picture"); }

    std::vector<Stroke> paths;
    std::vector<Box> rules;  ///< And markers.
    std::vector<std::pair<Box, std::string>> solids;
};

/// Calls `visit` with points along the stroke's centre line, no more than about half a millimetre apart.
template <class Visit>
void walk(const Stroke& stroke, Visit visit) {
    Point pen;
    stroke.path->for_each([&](Path::Verb verb, std::span<const Point> points) {
        const Point from = std::exchange(pen, points.back());
        if (verb == Path::Verb::move) return;
        const int steps = 1 + static_cast<int>(2 * length(pen - from) * stroke.placement.scale);
        for (int step = 0; step <= steps; ++step) {
            const double t = 1.0 * step / steps;
            const double s = 1 - t;
            visit(stroke.placement(verb == Path::Verb::line
                                       ? from * s + pen * t
                                       : from * (s * s * s) + points[0] * (3 * s * s * t) +
                                             points[1] * (3 * s * t * t) + pen * (t * t * t)));
        }
    });
}

double distance(const Box& box, Point point) {
    return length({std::max({box.left - point.x, point.x - box.right, 0.0}),
                   std::max({box.top - point.y, point.y - box.bottom, 0.0})});
}

/// What is wrong with a page, or nothing. A key's route passes behind the white discs of its trail.
std::string fault_of(const Page& page, const Box& allowed, bool walls_may_overhang) {
    const Inventory items(page);
    const auto& solids = items.solids;
    for (std::size_t one = 0; one < solids.size(); ++one) {
        const auto& [box, name] = solids[one];
        if (!allowed.contains(box)) return name + " crosses a margin";
        for (std::size_t other = 0; other < one; ++other) {
            if (box.overlaps(solids[other].first)) return name + " is over " + solids[other].second;
        }
    }
    for (const Box& rule : items.rules) {
        if (!allowed.contains(rule)) return "a rule or marker crosses a margin";
    }
    std::string fault;
    for (const Stroke& stroke : items.paths) {
        const bool is_route = stroke.colour != black && stroke.colour.lightness() < 0.1;
        walk(stroke, [&](Point point) {
            if (!allowed.contains(Box::spanning(point, point)
                                      .grown(walls_may_overhang && !is_route ? 0 : stroke.width / 2))) {
                fault = "a line crosses a margin";
            }
            for (std::size_t at = 0; at < solids.size() && !is_route; ++at) {
                const Box& box = solids[at].first;
                if (point.y > box.top - 1 && point.y < box.bottom + 1 &&
                    distance(box, point) < stroke.width / 2) {
                    fault = solids[at].second + " is over a wall";
                }
            }
        });
    }
    return fault;
}

/// The declared margins of any sheet of this size, mirrored or not. The binding tests check which side is
/// which.
std::vector<Box> declared_areas(const Manifest& manifest, Size page) {
    std::vector<Box> areas;
    for (const Sheet& sheet : manifest.sheets) {
        const Margins margin = *sheet.page.margin;
        if (*manifest.pack.booklet && page.width > sheet.page.size().width) {
            // A booklet's side holds two pages, which may be of different sheets.
            const Box side{margin.right, margin.top, page.width - margin.right, page.height - margin.bottom};
            areas.push_back(areas.empty() ? side : side.joined(areas.back()));
        }
        if (sheet.page.size() != page) continue;
        areas.push_back({margin.left + sheet.page.gutter, margin.top, page.width - margin.right,
                         page.height - margin.bottom});
        areas.push_back({margin.right, margin.top, page.width - margin.left - sheet.page.gutter,
                         page.height - margin.bottom});
    }
    return areas;
}

void check_document(const Scratch& scratch, const Manifest& manifest, const Document& document) {
    for (const Page& page : document.pages) {
        std::string fault = "it has no sheet's size";
        for (const Box& area : declared_areas(manifest, page.size)) {
            if (!fault.empty()) fault = fault_of(page, area.grown(rounding), !*manifest.pack.printer);
        }
        BOOST_TEST(fault.empty(), "page " << &page - document.pages.data() + 1 << ": " << fault);
        if (!fault.empty()) break;
    }
    scratch.write("m.pdf", write_pdf(document, std::nullopt, Workers()));
    scratch.output_of("qpdf --check m.pdf");
}

void check_documents(const Scratch& scratch, const Compilation& compiled) {
    for (const Output& output : compiled.layout.outputs)
        check_document(scratch, compiled.manifest, output.document);
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(random_packs_tests, Scratch)

BOOST_AUTO_TEST_CASE(awkward_packs_make_clean_pages) {
    const Host host(1);
    const std::string path = lines_of(output_of("cp -r \"$SOURCE\"/samples/. .; pwd")).front() + "/m.yaml";
    for (const std::string manifest :
         {"start_image: pictures/rocket.png\ngrid: 12x3\nweave: all\nentrance: centre",
          "start_image: pictures/rocket.png\ngrid: 9x9\nweave: all\nentrance: centre",
          "start_image: pictures/planet.png\nfront_matter: [instructions]",
          "answers: separate\nduplex: yes\nsheets: [{paper: a4}, {paper: legal}]",
          "language: it\ngrid: 3x14\nfont_size: 16\nmazes_per_page: 2\ntemplate: book\ntitle: A",
          "template: large-print\nage: 9\nshape: triangle\ninstructions: \"A\\nB\"\ntitle: Ǻ Ǻ Ǻ Ǻ Ǻ Ǻ Ǻ Ǻ\n"
          "roster: [Maximiliana Wilhelmina Example-Placeholder the Third]"}) {
        write("m.yaml", manifest);
        BOOST_TEST_CONTEXT(manifest) {
            const Compilation compiled({path}, host.platform());
            BOOST_TEST_REQUIRE(!compiled.diagnostics.has_errors());
            check_documents(*this, compiled);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_picture_stays_by_its_gap_on_a_ragged_outline) {
    const Host host(1);
    const std::string path = lines_of(output_of("cp -r \"$SOURCE\"/samples/. .; pwd")).front() + "/m.yaml";
    write("m.yaml",
          "outline: [tree, star, rocket, fish]\nmazes: 40\ngrid: 15x18\nentrance: random\nstart_image: "
          "pictures/planet.png");
    const Compilation compiled({path}, host.platform());
    BOOST_TEST_REQUIRE(compiled.layout.places.size() == 40U);
    for (std::size_t maze = 0; maze < compiled.mazes.size(); ++maze) {
        const Inventory items(compiled.layout.pack().pages[maze]);
        const Point gap = items.paths.at(0).placement(compiled.mazes[maze].artwork.start.gap.value().middle);
        const auto picture =
            std::ranges::find(items.solids, "a picture", &std::pair<Box, std::string>::second);
        BOOST_REQUIRE(picture != items.solids.end());
        BOOST_TEST(distance(picture->first, gap) < 25,
                   "maze " << maze + 1 << ": " << distance(picture->first, gap));
    }
}

/// RANDOM_PACKS=5000 makes a longer run of it.
BOOST_AUTO_TEST_CASE(any_valid_manifest_makes_clean_pages_or_a_placed_error) {
    const char* asked = std::getenv("RANDOM_PACKS");
    const int count = asked ? std::stoi(asked) : 150;
    const Host host(1);
    const std::string path = lines_of(output_of("cp -r \"$SOURCE\"/samples/. .; pwd")).front() + "/m.yaml";
    Random random(u"packs");
    std::set<std::string> used;
    const std::regex no_room(
        "no room|has room for|under the least size|too small to read|too large for this page|all but "
        "close|too few cells|out of reach|smallest text");
    int built = 0;
    for (int round = 0; round < count; ++round) {
        std::set<std::string> keys;
        const std::string manifest = random_manifest(random, keys);
        write("m.yaml", manifest);
        BOOST_TEST_CONTEXT(manifest) {
            const Compilation compiled({path}, host.platform());
            for (const Diagnostic& diagnostic : compiled.diagnostics.sorted()) {
                BOOST_TEST(static_cast<bool>(diagnostic.at), diagnostic.message);
                BOOST_TEST((diagnostic.severity != Severity::error ||
                            std::regex_search(diagnostic.message, no_room)),
                           diagnostic.message);
            }
            if (compiled.diagnostics.has_errors()) continue;
            ++built;
            used.merge(keys);
            check_documents(*this, compiled);
        }
    }
    BOOST_TEST_MESSAGE(built << " of " << count << " packs were built");
    BOOST_TEST(built >= count * 85 / 100);
    for (const Key& key : all_keys()) {
        BOOST_TEST(used.contains(std::string(key.name)), "no pack that was built has '" << key.name << "'");
    }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace mazepress::testing
