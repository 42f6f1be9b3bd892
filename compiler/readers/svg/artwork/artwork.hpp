#pragma once

#include "compiler/graphics/easel/easel.hpp"
#include "compiler/readers/svg/artwork/filter.hpp"

// What an SVG shows, with the transparency and effects that a Drawing cannot hold. Links, styles and units
// are resolved, and everything is in the coordinates of the whole picture.
namespace mazepress::artwork {

struct Layer;
using LayerPointer = std::shared_ptr<const Layer>;

struct Pattern {
    LayerPointer content;  ///< What one tile shows, drawn at the place of `tile`.
    Transform tile;        ///< Maps the unit square to that tile.
};

struct Paint {
    Tint flat;  ///< The colour, or one that stands in for the gradient or the pattern.
    std::shared_ptr<const Gradient> gradient{};
    std::shared_ptr<const Pattern> pattern{};

    /// Whether it is one colour that hides what is under it.
    bool is_plain() const { return !gradient && !pattern && flat.opacity > as_good_as_opaque; }

    static constexpr double as_good_as_opaque = 0.99;
};

struct Filling {
    Area area;
    Paint paint;
};

struct Stroking {
    Stroke stroke;
    Transform pen;  ///< Moves the stroke and squashes its pen. It is the identity for a round pen.
    Paint paint;
};

struct PlacedImage {
    std::shared_ptr<const Bitmap> image;
    Transform place;  ///< Maps the unit square to where the image stands.

    bool is_opaque() const { return image->opacity.empty(); }
};

using Node = std::variant<Filling, Stroking, PlacedImage, LayerPointer>;
using Nodes = std::vector<Node>;

/// Lets a layer show as far as `content` is opaque. A luminance mask must be light as well.
struct SoftMask {
    enum class Kind { alpha, luminance };

    Nodes content;
    Kind kind;
};

/// Nodes that are treated as one. The filter comes first, then the clips, masks, opacity and blending.
struct Layer {
    Nodes nodes{};
    std::optional<Filter> filter{};
    std::vector<Area> clips{};
    std::vector<SoftMask> masks{};
    double opacity = 1;
    BlendMode blend = BlendMode::normal;
    bool is_isolated = false;     ///< Whether its nodes blend only with each other.
    std::optional<Box> bounds{};  ///< Holds all that may show. add_layer() sets it.

    /// Whether it does more to its nodes than to clip them.
    bool has_effect() const {
        return filter || !masks.empty() || opacity <= Paint::as_good_as_opaque || blend != BlendMode::normal;
    }
    /// Adds the mask, or a clip in its place if that has the same effect.
    void add_mask(SoftMask mask);
};

/// Adds the layer to `out`, or just its nodes if it does nothing to them. An invisible layer is dropped.
void add_layer(Layer layer, Nodes& out);

std::optional<Box> bounds_of(const Node& node);
std::optional<Box> bounds_of(const Nodes& nodes);

/// The shape as an item of a Drawing, in a flat colour.
Item item_of(const Filling& filling, const Colour& colour);
Item item_of(const Stroking& stroking, const Colour& colour);

/// Adds `inside` as it shows through all of the clips.
void add_clipped(const std::vector<Area>& clips, Drawing inside, Drawing& out);

/// The bounds of the drawing's ink, leaving out what lies beyond the box of a clip. None if nothing shows.
std::optional<Box> visible_bounds_of(const Drawing& drawing);

/// Thrown by work on artwork that would take too long, or too much memory.
struct TooIntricate : std::exception {};

}  // namespace mazepress::artwork
