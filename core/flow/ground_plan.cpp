#include "core/flow/ground_plan.hpp"

#include <algorithm>
#include <functional>
#include <map>

#include "core/flow/coarsening.hpp"
#include "core/flow/pen.hpp"
#include "core/geometry/lines.hpp"

namespace mazepress::flow {

namespace {

/// A corridor can run between the subject and its frame.
constexpr double room_round_a_subject = 1.15;
constexpr double least_floor = 3.5;

Polyline frame_of(const FlowBrief& brief) {
    constexpr double corner_radius = 0.5;
    const double radius = brief.is_round ? brief.extent.width / 2 : corner_radius;
    const int steps = 6 + static_cast<int>(6 * radius);
    const Box hubs = Box::around({}, brief.extent).grown(-radius);
    Polyline frame;
    double turns = -0.25;
    for (const Point hub : corners_of(hubs)) {
        for (int step = 0; step < steps + (brief.is_round ? 0 : 1); ++step)
            frame.push_back(hub + direction(turns + 0.25 * step / steps) * radius);
        turns += 0.25;
    }
    return frame;
}

/// How many cells make the subject's longer side.
double scale_of_subject(const FlowBrief& brief) {
    const double margin = brief.background ? 2 * room_round_a_subject : 0;
    const Size room{std::max(1.0, brief.extent.width - margin), std::max(1.0, brief.extent.height - margin)};
    if (!brief.is_round || !brief.background) return scale_to_fit(brief.subject->size, room);
    double radius = 0;
    for (const Mosaic::Border& border : brief.subject->borders) {
        for (const Point at : border.points) radius = std::max(radius, length(at));
    }
    return room.width / 2 / radius;
}

void enlarge(Polyline& line, double scale) {
    for (Point& at : line) at = at * scale;
}

/// Adds the frame as one more area, which takes the place of the paper within it.
AreaId add_frame(Mosaic& mosaic, Polyline frame) {
    const auto id = static_cast<AreaId>(mosaic.areas.size());
    Mosaic::Area framed{.loops = {frame}};
    for (const Mosaic::Area& area : mosaic.areas) {
        for (const Polyline& loop : area.loops) framed.loops.emplace_back(loop.rbegin(), loop.rend());
    }
    mosaic.areas.push_back(std::move(framed));
    for (Mosaic::Border& border : mosaic.borders) {
        for (AreaId* side : {&border.left, &border.right}) *side = *side == Mosaic::paper ? id : *side;
    }
    frame.push_back(frame.front());
    mosaic.borders.push_back({std::move(frame), Mosaic::paper, id});
    return id;
}

void add_borders(WallPlan& plan, const Mosaic& mosaic) {
    for (const Mosaic::Border& border : mosaic.borders) {
        const Polyline points = subdivided(border.points, wall_step);
        NodeId from = plan.shared_node(points.front());
        for (std::size_t at = 1; at < points.size(); ++at) {
            const NodeId to =
                at + 1 == points.size() ? plan.shared_node(points[at]) : plan.add_node(points[at]);
            if (to != from) plan.add({{from, to}, WallKind::border, {border.right, border.left}});
            from = to;
        }
    }
}

/// The borders of an area, but for a plain frame.
std::vector<Polyline> form_of(const GroundPlan& ground, AreaId area) {
    std::vector<Polyline> form;
    for (const Mosaic::Border& border : ground.mosaic.borders) {
        const bool is_frame = area == ground.background && border.left == Mosaic::paper;
        if (!is_frame && (border.left == area || border.right == area)) form.push_back(border.points);
    }
    return form;
}

/// Floors of one colour have one texture. The colours take theirs in turn, from the most widespread.
std::vector<const Texture*> deal_textures(const GroundPlan& ground, const Floors& floors,
                                          const FlowBrief& brief) {
    using Tone = std::array<std::uint8_t, 3>;
    const std::vector<Mosaic::Area>& areas = ground.mosaic.areas;
    std::map<Tone, double> spreads;
    for (AreaId id = 0; id < static_cast<AreaId>(areas.size()); ++id) {
        if (floors[id] && id != ground.background) spreads[areas[id].colour] += area_within(areas[id].loops);
    }
    std::vector<std::pair<Tone, double>> order(spreads.begin(), spreads.end());
    std::ranges::stable_sort(order, std::greater(), &std::pair<Tone, double>::second);
    std::vector<const Texture*> dealt;
    dealt.reserve(areas.size());
    for (const Mosaic::Area& area : areas) {
        const auto turn =
            std::ranges::find(order, area.colour, &std::pair<Tone, double>::first) - order.begin();
        dealt.push_back(brief.textures[static_cast<std::size_t>(turn) % brief.textures.size()]);
    }
    if (brief.subject && ground.background) dealt[*ground.background] = brief.background;
    return dealt;
}

}  // namespace

GroundPlan::GroundPlan(const FlowBrief& brief, double generosity)
    : mosaic{.size = brief.extent, .is_picture = false} {
    if (brief.subject) {
        mosaic = *brief.subject;
        const double scale = scale_of_subject(brief);
        for (Mosaic::Border& border : mosaic.borders) enlarge(border.points, scale);
        for (Mosaic::Area& area : mosaic.areas) {
            for (Polyline& loop : area.loops) enlarge(loop, scale);
        }
    }
    if (mosaic.is_picture) {
        colouring = mosaic.areas;
        floor_wanted = floor_wanted_in(mosaic);
        hosts = coarsen(mosaic, generosity * floor_wanted);
    }
    if (!brief.subject || brief.background) background = add_frame(mosaic, frame_of(brief));
}

Floors GroundPlan::floors() const {
    std::vector<bool> has_floor;
    has_floor.reserve(mosaic.areas.size());
    for (const Mosaic::Area& area : mosaic.areas)
        has_floor.push_back(!area.is_detail && area_within(area.loops) >= least_floor);
    return Floors(std::move(has_floor));
}

LaidWalls lay_walls(const GroundPlan& ground, const Floors& floors, const FlowBrief& brief) {
    const std::vector<Mosaic::Area>& areas = ground.mosaic.areas;
    LaidWalls laid{WallPlan(Box::around({}, brief.extent).grown(1)), {}};
    laid.motifs.resize(areas.size());
    add_borders(laid.plan, ground.mosaic);
    shut_necks(laid.plan, floors);

    const std::vector<const Texture*> textures = deal_textures(ground, floors, brief);
    Random random(brief.seed);
    for (std::size_t at = 0; at < areas.size(); ++at) {
        const auto area = static_cast<AreaId>(at);
        if (!floors[area]) continue;
        Pen pen(laid.plan, area, areas[area].loops, form_of(ground, area));
        constexpr double room_round_an_eye = 0.55;
        for (std::size_t part = 0; part < ground.hosts.size(); ++part) {
            if (ground.hosts[part] == area && ground.colouring[part].is_dark_detail())
                pen.spare(bounds_of(ground.colouring[part].loops).grown(room_round_an_eye));
        }
        textures[area]->draw(pen, random);
        if (Path motif = std::move(pen).motif(); motif.steps() > 0)
            laid.motifs[area] = std::make_shared<const Path>(std::move(motif));
    }
    tie_loose_ends(laid.plan);
    add_rungs(laid.plan, floors);
    return laid;
}

}  // namespace mazepress::flow

namespace mazepress {

double share_covered(const FlowBrief& brief) {
    const double whole = brief.extent.width * brief.extent.height;
    if (!brief.subject || brief.background) return area_of(flow::frame_of(brief)) / whole;
    const double scale = flow::scale_of_subject(brief);
    double covered = 0;
    for (const Mosaic::Area& area : brief.subject->areas) covered += area_within(area.loops);
    return covered * scale * scale / whole;
}

}  // namespace mazepress
