#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "compiler/readers/svg/xml.hpp"
#include "core/geometry/geometry.hpp"

namespace mazepress {

/// The element's `viewBox`. None if it has no usable one.
std::optional<Box> view_box_of(const XmlNode& element);

/// The box that an `<svg>`, `<symbol>` or `<use>` fills. A size that its `user` gives overrules its own.
Box port_of(const XmlNode& element, const XmlNode* user, Size viewport);

/// The transform that fits `view` into `port`. `alignment` is the value of `preserveAspectRatio`.
Transform fitting(const Box& view, const Box& port, std::string_view alignment = "");

/// What the lengths of a gradient, pattern, clip, mask or filter are measured in.
struct SvgUnits {
    Size whole;           ///< What 100% is.
    Transform to_user{};  ///< Maps them to the coordinates of the element that is served.

    /// Each reads a length. If the text cannot be read it gives `usual`, which is a share of the whole.
    double across(std::string_view text, double usual) const;
    double down(std::string_view text, double usual) const;
    double radius(std::string_view text, double usual) const;
    /// What `x`, `y`, `width` and `height` give, in the served element's coordinates. None if it has no area.
    std::optional<Box> region_of(const XmlNode& element, const Box& usual) const;
};

/// Where an element stands, for the gradients, patterns, clips, masks and filters that serve it.
struct SvgPlace {
    Transform to_page;
    Size viewport;
    /// The bounds of its shapes in its own coordinates, without their strokes.
    std::function<std::optional<Box>()> object{};

    /// The units that an attribute such as `maskUnits` names, or `usual` if `name` is empty. None if they are
    /// those of an object that has no area.
    std::optional<SvgUnits> units(std::string_view name, std::string_view usual) const;
};

inline constexpr std::string_view object_units = "objectBoundingBox";
inline constexpr std::string_view user_units = "userSpaceOnUse";

/// The region that a mask or a filter has if it names none.
inline constexpr Box usual_effect_region{-0.1, -0.1, 1.1, 1.1};

}  // namespace mazepress
