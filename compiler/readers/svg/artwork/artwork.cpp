#include "compiler/readers/svg/artwork/artwork.hpp"

#include <utility>

#include "core/geometry/regions.hpp"

namespace mazepress::artwork {
namespace {

/// One area that covers them all, or none if one needs the even-odd rule. The paths are made to run the same
/// way round, so that they add up under the non-zero rule.
std::optional<Area> union_of(const std::vector<Area>& areas) {
    if (areas.size() == 1) return areas.front();
    Path whole;
    for (const Area& area : areas) {
        const std::vector<Polyline> pieces = flatten(*area.path);
        if (area.winding == Winding::even_odd && pieces.size() > 1) return std::nullopt;
        double clockwise = 0;
        for (const Polyline& piece : pieces) clockwise += area_of(piece);
        whole.append(clockwise < 0 ? reversed(*area.path) : *area.path, {});
    }
    return Area{std::make_shared<const Path>(std::move(whole))};
}

/// An equivalent clip. None unless the mask lets all through in one area, and nothing elsewhere.
std::optional<Area> clip_for(const SoftMask& mask) {
    std::vector<Area> areas;
    for (const Node& node : mask.content) {
        const auto* filling = std::get_if<Filling>(&node);
        if (!filling || !filling->paint.is_plain()) return std::nullopt;
        if (mask.kind == SoftMask::Kind::luminance && filling->paint.flat.colour != white)
            return std::nullopt;
        areas.push_back(filling->area);
    }
    return union_of(areas);
}

struct NodeBounds {
    std::optional<Box> operator()(const Filling& filling) const { return filling.area.path->bounds(); }
    std::optional<Box> operator()(const Stroking& stroking) const {
        return stroking.pen(stroking.stroke.path->bounds().grown(stroking.stroke.reach()));
    }
    std::optional<Box> operator()(const PlacedImage& bitmap) const { return bitmap.place(Box{0, 0, 1, 1}); }
    std::optional<Box> operator()(const LayerPointer& layer) const { return layer->bounds; }
};

}  // namespace

void Layer::add_mask(SoftMask mask) {
    if (std::optional<Area> clip = clip_for(mask)) return clips.push_back(std::move(*clip));
    masks.push_back(std::move(mask));
}

void add_layer(Layer layer, Nodes& out) {
    if (layer.opacity == 0 || (layer.nodes.empty() && !layer.filter)) return;
    if (layer.opacity == 1 && !layer.has_effect() && !layer.is_isolated && layer.clips.empty()) {
        std::ranges::move(layer.nodes, std::back_inserter(out));
        return;
    }
    layer.bounds = bounds_of(layer.nodes);
    if (layer.filter) layer.bounds = layer.filter->bounds_after(layer.bounds);
    for (const Area& clip : layer.clips) layer.bounds = overlap_of(layer.bounds, clip.path->bounds());
    for (const SoftMask& mask : layer.masks) layer.bounds = overlap_of(layer.bounds, bounds_of(mask.content));
    out.emplace_back(std::make_shared<const Layer>(std::move(layer)));
}

std::optional<Box> bounds_of(const Node& node) {
    return std::visit(NodeBounds{}, node);
}

std::optional<Box> bounds_of(const Nodes& nodes) {
    std::optional<Box> bounds;
    for (const Node& node : nodes) bounds = holding_both(bounds, bounds_of(node));
    return bounds;
}

Item item_of(const Filling& filling, const Colour& colour) {
    return Fill{filling.area, colour};
}

Item item_of(const Stroking& stroking, const Colour& colour) {
    Stroke stroke = stroking.stroke;
    stroke.colour = colour;
    if (stroking.pen == Transform{}) return stroke;
    return Group{std::make_shared<const Drawing>(Drawing{{std::move(stroke)}}), stroking.pen};
}

void add_clipped(const std::vector<Area>& clips, Drawing inside, Drawing& out) {
    for (const Area& clip : clips) {
        if (clip.path->steps() == 0 || inside.items.empty()) return;
        inside = {{Clip{clip, std::make_shared<const Drawing>(std::exchange(inside, {}))}}};
    }
    std::ranges::move(inside.items, std::back_inserter(out.items));
}

std::optional<Box> visible_bounds_of(const Drawing& drawing) {
    std::optional<Box> bounds;
    for (const Item& item : drawing.items) {
        const Clip* clip = std::get_if<Clip>(&item);
        bounds = holding_both(bounds,
                              clip ? overlap_of(visible_bounds_of(*clip->drawing), clip->area.path->bounds())
                                   : mazepress::bounds_of(Drawing{{item}}));
    }
    return bounds;
}

}  // namespace mazepress::artwork
