#include "compiler/foundation/words/words.hpp"
#include "compiler/readers/svg/svg_shading.hpp"
#include "core/geometry/regions.hpp"

namespace mazepress {
namespace {

std::vector<Gradient::Stop> stops_of(const XmlNode& gradient, Size viewport, SvgFile& file) {
    std::vector<Gradient::Stop> stops;
    for (const XmlNode* stop : gradient.children) {
        if (stop->tag != "stop") continue;
        const Properties& properties = file.properties_of(*stop);
        const std::string_view name = properties["stop-color"];
        Tint tint =
            tint_named(name, canonical(name) == "currentcolor" ? file.style_at(*stop, viewport) : SvgStyle{},
                       file.reading);
        tint.opacity *= opacity_in(properties["stop-opacity"]);
        const double offset = (*stop)["offset"].empty() ? 0 : opacity_in((*stop)["offset"]);
        stops.push_back({std::max(offset, stops.empty() ? 0 : stops.back().offset), tint});
    }
    return stops;
}

/// The mean of the stops' colours. Outlines depend on it, so the result is frozen.
Tint mean_of(const std::vector<Gradient::Stop>& stops) {
    Tint mean{Colour::grey(0.5)};
    for (double count = 0; const Gradient::Stop& stop : stops) {
        mean.colour = mixed(mean.colour, stop.tint.colour, 1 / ++count);
        mean.opacity += (stop.tint.opacity - mean.opacity) / count;
    }
    return mean;
}

Gradient shape_of_gradient(const XmlNode& element, const SvgUnits& units) {
    if (element.tag == "linearGradient") {
        return {Gradient::Kind::linear,
                {units.across(element["x1"], 0), units.down(element["y1"], 0)},
                {units.across(element["x2"], 1), units.down(element["y2"], 0)}};
    }
    const Point centre{units.across(element["cx"], 0.5), units.down(element["cy"], 0.5)};
    const Point focus{element["fx"].empty() ? centre.x : units.across(element["fx"], 0.5),
                      element["fy"].empty() ? centre.y : units.down(element["fy"], 0.5)};
    return {Gradient::Kind::radial, focus, centre, units.radius(element["fr"], 0),
            units.radius(element["r"], 0.5)};
}

Beyond spread_named(std::string_view name) {
    if (name == "reflect") return Beyond::reflect;
    return name == "repeat" ? Beyond::repeat : Beyond::pad;
}

}  // namespace

artwork::Paint gradient_paint(const XmlNode& element, double opacity, const SvgPlace& place, SvgFile& file) {
    const XmlNode whole = file.with_templates(element);
    std::vector<Gradient::Stop> stops = stops_of(whole, place.viewport, file);
    artwork::Paint paint{mean_of(stops)};
    paint.flat.opacity *= stops.empty() && file.reading.request.use == PictureUse::shown ? 0 : opacity;
    const bool is_one_colour = std::ranges::all_of(stops, [&](const Gradient::Stop& stop) {
        return stop.tint.colour == stops.front().tint.colour &&
               stop.tint.opacity == stops.front().tint.opacity;
    });
    const std::optional<SvgUnits> units = place.units(whole["gradientUnits"], object_units);
    if (is_one_colour || !units) return paint;
    if (constexpr std::size_t most_stops = 1000; stops.size() > most_stops) {
        file.reading.omit_shading("svg-long-gradients"_msg(most_stops));
        return paint;
    }
    Gradient gradient = shape_of_gradient(whole, *units);
    gradient.to_drawing = place.to_page * units->to_user * file.transform_in(whole["gradientTransform"]);
    if (!is_invertible(gradient.to_drawing)) return paint;
    for (Gradient::Stop& stop : stops) stop.tint.opacity *= opacity;
    gradient.stops = std::move(stops);
    gradient.beyond = spread_named(whole["spreadMethod"]);
    paint.gradient = std::make_shared<const Gradient>(std::move(gradient));
    return paint;
}

}  // namespace mazepress
