#include "compiler/readers/svg/scanner.hpp"
#include "compiler/readers/svg/svg_shading.hpp"

namespace mazepress {
namespace {

using artwork::Filter;

constexpr artwork::Recolour unchanged{{1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1, 0}};
constexpr std::array luminance_weights{0.213, 0.715, 0.072};

/// A matrix that keeps the shape of its input, and paints it all in `tint`.
artwork::Recolour silhouette_in(const Tint& tint) {
    const auto& [red, green, blue] = tint.colour;
    return {{0, 0, 0, 0, red, 0, 0, 0, 0, green, 0, 0, 0, 0, blue, 0, 0, 0, tint.opacity, 0}};
}

artwork::Recolour saturating(double share) {
    artwork::Recolour recolour = unchanged;
    for (std::size_t row = 0; row < 3; ++row) {
        for (std::size_t column = 0; column < 3; ++column) {
            double& weight = recolour.matrix.at(5 * row + column);
            weight = share * weight + (1 - share) * luminance_weights.at(column);
        }
    }
    return recolour;
}

/// Builds a filter step by step. Each function that adds steps returns the number of their result.
class FilterReader {
public:
    FilterReader(const SvgPlace& place, SvgFile& file)
        : to_page_(place.to_page), viewport_(place.viewport), file_(file) {}

    void read_primitives(const XmlNode& element) {
        if (element["primitiveUnits"] == object_units) omit("svg-object-filters"_msg);
        for (const XmlNode* primitive : element.children) {
            file_.reading.count(1);
            if (!primitive->tag.starts_with("fe")) continue;
            light_ = light_at(*primitive);
            last_ = read_primitive(*primitive);
            results_[(*primitive)["result"]] = last_;
        }
    }

    void read_function(std::string_view call) {
        std::vector<double> lengths;
        Tint tint{black};
        for (const std::string_view argument : split_outside_brackets(inside_brackets(call), ' ')) {
            if (const std::optional<double> pixels = parse_svg_length(argument, 1)) {
                lengths.push_back(*pixels);
            } else {
                const bool has_two = argument.starts_with("light-dark(");
                const std::string_view colours = has_two ? inside_brackets(argument) : argument;
                tint = tint_named(trimmed(colours.substr(0, find_outside_brackets(colours, ","))), {},
                                  file_.reading);
            }
        }
        lengths.resize(3);
        light_ = Filter::Light::srgb;
        if (call.starts_with("blur(")) {
            last_ = add(artwork::Blur{on_page({lengths[0]})}, last_);
        } else if (call.starts_with("drop-shadow(")) {
            last_ = add_shadow(last_, {lengths[0], lengths[1]}, on_page({lengths[2]}), tint);
        } else {
            omit("svg-filter"_msg(call));
        }
    }

    /// The filter. None if it changes nothing, or has a step that we cannot draw.
    std::optional<Filter> finish() && {
        if (!is_whole_ || last_ == Filter::source) return std::nullopt;
        if (last_ != filter_.result()) add(unchanged, last_);
        return std::move(filter_);
    }

    /// Whether the result is made from the element's colours, and not from its shape alone.
    bool shows_source() const { return from_source_.contains(last_); }
    bool is_whole() const { return is_whole_; }

private:
    template <class Operation>
    std::size_t add(const Operation& operation, std::size_t input, std::size_t under = Filter::nothing) {
        const bool is_from_source = from_source_.contains(input) || from_source_.contains(under);
        // A shadow is coloured in sRGB, as Sketch means it and as librsvg draws it.
        filter_.steps.push_back({operation, input, under, is_from_source ? light_ : Filter::Light::srgb});
        if (is_from_source) from_source_.insert(filter_.result());
        return filter_.result();
    }

    void omit(const Message& what) {
        file_.reading.omit_shading(what);
        is_whole_ = false;
    }

    /// Adds a step that sets a colour of its own. It works in sRGB, whatever the next step works in.
    template <class Operation>
    std::size_t add_coloured(const Operation& operation, std::size_t input) {
        filter_.steps.push_back({operation, input});
        return filter_.result();
    }

    std::size_t add_shadow(std::size_t input, Point offset, Size deviation, const Tint& tint) {
        const std::size_t blurred =
            add(artwork::Blur{deviation}, add_coloured(silhouette_in({black}), input));
        return add(artwork::Combine{}, input,
                   add_coloured(silhouette_in(tint), add(shift_by(offset), blurred)));
    }

    Filter::Light light_at(const XmlNode& primitive) {
        for (const XmlNode* holder = &primitive; holder; holder = holder->parent) {
            const std::string_view name = file_.properties_of(*holder)["color-interpolation-filters"];
            if (!name.empty())
                return canonical(name) == "linearrgb" ? Filter::Light::linear : Filter::Light::srgb;
        }
        return Filter::Light::linear;
    }

    std::size_t input_named(std::string_view name) {
        if (name == "SourceGraphic") return Filter::source;
        if (name == "SourceAlpha") return add_coloured(silhouette_in({black}), Filter::source);
        if (name.starts_with("Background") && !results_.contains(name)) return Filter::nothing;
        return !name.empty() && results_.contains(name) ? results_[name] : last_;
    }

    /// Converts one length for both directions, or one for each, to the picture's units.
    Size on_page(std::vector<double> lengths) const {
        lengths.resize(2, lengths.empty() ? 0 : lengths.front());
        const Point across = to_page_.across * lengths[0];
        const Point down = to_page_.down * lengths[1];
        file_.reading.check_size(length(across) + length(down));
        return {length({across.x, down.x}), length({across.y, down.y})};
    }

    artwork::Shift shift_by(Point offset) const { return {to_page_(offset) - to_page_.origin}; }

    Tint flood_of(const XmlNode& primitive) {
        const Properties& properties = file_.properties_of(primitive);
        const Tint tint =
            tint_named(properties["flood-color"], file_.style_at(primitive, viewport_), file_.reading);
        return {tint.colour, tint.opacity * opacity_in(properties["flood-opacity"])};
    }

    static double number_in(const XmlNode& primitive, std::string_view name, double usual = 0) {
        return Scanner(primitive[name]).number().value_or(usual);
    }

    std::size_t read_primitive(const XmlNode& primitive) {
        const std::string_view tag = primitive.tag;
        for (const auto& attribute : primitive.attributes) file_.reading.count(attribute.second);
        if (tag == "feFlood") {
            const Tint tint = flood_of(primitive);
            return tint.opacity == 0 ? Filter::nothing : add_coloured(artwork::Flood{tint}, Filter::nothing);
        }
        if (tag == "feMerge") return read_merge(primitive);
        if (tag == "feTurbulence" || tag == "feImage") return skip(primitive, Filter::nothing);
        const std::size_t input = input_named(primitive["in"]);
        if (tag == "feOffset")
            return add(shift_by({number_in(primitive, "dx"), number_in(primitive, "dy")}), input);
        if (tag == "feGaussianBlur")
            return add(artwork::Blur{on_page(parse_svg_numbers(primitive["stdDeviation"]))}, input);
        if (tag == "feColorMatrix") return read_matrix(primitive, input);
        if (tag == "feComposite") return read_composite(primitive, input);
        if (tag == "feBlend")
            return add_blend(blend_mode_named(primitive["mode"]), input, input_named(primitive["in2"]));
        if (tag == "feMorphology") {
            const auto way =
                primitive["operator"] == "dilate" ? artwork::Swell::Way::dilate : artwork::Swell::Way::erode;
            return add(artwork::Swell{on_page(parse_svg_numbers(primitive["radius"])), way}, input);
        }
        if (tag != "feDropShadow") return skip(primitive, input);
        const std::string_view deviation = primitive["stdDeviation"];
        return add_shadow(input, {number_in(primitive, "dx", 2), number_in(primitive, "dy", 2)},
                          on_page(parse_svg_numbers(deviation.empty() ? "2" : deviation)),
                          flood_of(primitive));
    }

    std::size_t skip(const XmlNode& primitive, std::size_t input) {
        omit("svg-filter"_msg(primitive.tag));
        return input;
    }

    std::size_t add_blend(BlendMode mode, std::size_t input, std::size_t under) {
        if (under == Filter::nothing) return input;
        return add(artwork::Mix{mode}, input, under);
    }

    std::size_t read_merge(const XmlNode& primitive) {
        std::size_t merged = Filter::nothing;
        for (const XmlNode* node : primitive.children) {
            file_.reading.count(1);
            merged = add_blend(BlendMode::normal, input_named((*node)["in"]), merged);
        }
        return merged;
    }

    std::size_t read_matrix(const XmlNode& primitive, std::size_t input) {
        const std::string_view type = primitive["type"];
        if (type == "saturate") return add(saturating(number_in(primitive, "values", 1)), input);
        if (!type.empty() && type != "matrix") {
            omit("svg-filter"_msg(type));
            return input;
        }
        artwork::Recolour recolour = unchanged;
        const std::vector<double> numbers = parse_svg_numbers(primitive["values"]);
        if (numbers.size() == recolour.matrix.size()) std::ranges::copy(numbers, recolour.matrix.begin());
        return recolour.matrix == unchanged.matrix ? input : add(recolour, input);
    }

    std::size_t read_composite(const XmlNode& primitive, std::size_t input) {
        constexpr auto rules =
            std::to_array<std::string_view>({"over", "in", "out", "atop", "xor", "arithmetic"});
        artwork::Combine combine{
            static_cast<artwork::Combine::Rule>(place_among(rules, primitive["operator"]).value_or(0))};
        if (combine.rule == artwork::Combine::Rule::arithmetic) {
            combine.weights = {number_in(primitive, "k1"), number_in(primitive, "k2"),
                               number_in(primitive, "k3"), number_in(primitive, "k4")};
        }
        return add(combine, input, input_named(primitive["in2"]));
    }

    Transform to_page_;
    Size viewport_;
    SvgFile& file_;
    Filter filter_;
    Filter::Light light_ = Filter::Light::linear;
    std::size_t last_ = Filter::source;
    std::map<std::string_view, std::size_t> results_;
    std::set<std::size_t> from_source_{Filter::source};
    bool is_whole_ = true;
};

}  // namespace

void add_filter(std::string_view property, const SvgPlace& place, SvgFile& file, artwork::Layer& layer) {
    if (property.empty() || property == "none") return;
    FilterReader reader(place, file);
    std::optional<Box> region;
    for (const std::string_view part : split_outside_brackets(property, ' ')) {
        file.reading.count(1);
        if (!part.starts_with("url(")) {
            reader.read_function(part);
        } else if (const XmlNode* element = file.find(part)) {
            reader.read_primitives(*element);
            const std::optional<SvgUnits> units = place.units((*element)["filterUnits"], object_units);
            region = units ? units->region_of(*element, usual_effect_region) : std::nullopt;
        } else {
            file.reading.omit_shading("svg-links-to-missing-filters"_msg);
        }
    }
    if (!reader.is_whole() && !reader.shows_source() && file.reading.request.use == PictureUse::shown)
        layer.nodes.clear();
    layer.filter = std::move(reader).finish();
    if (!layer.filter) return;
    layer.filter->region = region
                               ? place.to_page(*region)
                               : artwork::bounds_of(layer.nodes).value_or(Box{}).grown(layer.filter->reach());
}

}  // namespace mazepress
