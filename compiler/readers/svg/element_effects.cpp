#include "compiler/readers/svg/element_reader.hpp"
#include "compiler/readers/svg/svg_shading.hpp"
#include "core/geometry/regions.hpp"

namespace mazepress {

void ElementReader::add_effects(const XmlNode& element, const SvgPlace& place, const Context& context,
                                artwork::Layer& layer) {
    const Properties& properties = file_.properties_of(element);
    if (const XmlNode* clip = file_.target_of(properties["clip-path"]))
        add_clip(*clip, place, context.depth, layer);
    if (context.is_clip) return;
    if (const XmlNode* mask = file_.target_of(properties["mask"]))
        add_mask(*mask, place, context.depth, layer);
    add_filter(properties["filter"], place, file_, layer);
    layer.opacity = opacity_in(properties["opacity"]);
    layer.blend = blend_mode_named(properties["mix-blend-mode"]);
    layer.is_isolated = properties["isolation"] == "isolate";
}

void ElementReader::add_clip(const XmlNode& clip, const SvgPlace& place, std::size_t depth,
                             artwork::Layer& layer) {
    reading_.check_depth(depth);
    const std::optional<SvgUnits> units = place.units(clip["clipPathUnits"], user_units);
    if (!units) return layer.nodes.clear();
    const Properties& properties = file_.properties_of(clip);
    const Transform to_page = place.to_page * file_.transform_in(properties["transform"]) * units->to_user;
    layer.add_mask(
        {content_of(
             clip,
             {.style = {}, .to_page = to_page, .viewport = place.viewport, .depth = depth, .is_clip = true}),
         artwork::SoftMask::Kind::alpha});
    if (const XmlNode* further = file_.target_of(properties["clip-path"]))
        add_clip(*further, place, depth + 1, layer);
}

void ElementReader::add_mask(const XmlNode& mask, const SvgPlace& place, std::size_t depth,
                             artwork::Layer& layer) {
    const std::optional<SvgUnits> units = place.units(mask["maskUnits"], object_units);
    const std::optional<SvgUnits> content_units = place.units(mask["maskContentUnits"], user_units);
    const std::optional<Box> region = units ? units->region_of(mask, usual_effect_region) : std::nullopt;
    if (!region || !content_units) return layer.nodes.clear();
    using Kind = artwork::SoftMask::Kind;
    artwork::Nodes content =
        content_of(mask, {{}, place.to_page * content_units->to_user, place.viewport, depth});
    // Illustrator's regions are vast, and cut nothing off.
    const Box used = inverse_of(place.to_page)(artwork::bounds_of(content).value_or(Box{}));
    if (!region->contains(used))
        layer.clips.push_back(box_area(overlap_of(region, used).value_or(Box{}), place.to_page));
    layer.add_mask({std::move(content),
                    file_.properties_of(mask)["mask-type"] == "alpha" ? Kind::alpha : Kind::luminance});
}

artwork::Nodes ElementReader::content_of(const XmlNode& element, Context context) {
    artwork::Nodes nodes;
    if (element.children.empty()) return nodes;
    // A pattern may have borrowed its children from another.
    context.style = file_.style_at(*element.children.front()->parent, context.viewport);
    const std::size_t shapes_before = shapes_.size();
    add_children(element, context, nodes);
    shapes_.resize(shapes_before);
    return nodes;
}

std::shared_ptr<const artwork::Pattern> ElementReader::pattern_of(const XmlNode& element, double opacity,
                                                                  const SvgPlace& place, std::size_t depth) {
    const XmlNode pattern = file_.with_templates(element);
    const std::optional<SvgUnits> units = place.units(pattern["patternUnits"], object_units);
    const std::optional<SvgUnits> content_units = place.units(pattern["patternContentUnits"], user_units);
    std::optional<Box> tile = units ? units->region_of(pattern, {}) : std::nullopt;
    const Transform turn = file_.transform_in(pattern["patternTransform"]);
    if (!tile || !content_units || !is_invertible(place.to_page * turn * stretching_over(*tile)))
        return nullptr;
    // The tile that we keep is the one under the shape's middle, as that may be all that shows.
    const Point away = inverse_of(turn * stretching_over(*tile))(place.object().value_or(Box{}).centre());
    tile = tile->moved({std::floor(away.x) * tile->width(), std::floor(away.y) * tile->height()});
    const std::optional<Box> view = view_box_of(pattern);
    const Transform to_tile =
        view ? fitting(*view, *tile, pattern["preserveAspectRatio"])
             : Transform{content_units->to_user.across, content_units->to_user.down, tile->top_left()};
    const Transform to_page = place.to_page * turn;
    artwork::Layer layer{.nodes = content_of(pattern, {{}, to_page * to_tile, place.viewport, depth}),
                         .clips = {box_area(*tile, to_page)},
                         .opacity = opacity};
    artwork::Nodes made;
    artwork::add_layer(std::move(layer), made);
    if (made.empty()) return nullptr;
    return std::make_shared<const artwork::Pattern>(
        artwork::Pattern{std::get<artwork::LayerPointer>(made.front()), to_page * stretching_over(*tile)});
}

}  // namespace mazepress
