#include <deque>

#include "compiler/readers/svg/artwork/rendering.hpp"
#include "core/geometry/regions.hpp"

namespace mazepress::artwork {
namespace {

/// Null unless the node is a layer that only clips.
const Layer* as_clipping(const Node& node) {
    const auto* layer = std::get_if<LayerPointer>(&node);
    return layer && !(*layer)->has_effect() ? layer->get() : nullptr;
}

/// Whether a Drawing can hold the node as it is.
bool is_plain(const Node& node) {
    if (const auto* filling = std::get_if<Filling>(&node)) return filling->paint.is_plain();
    if (const auto* stroking = std::get_if<Stroking>(&node)) return stroking->paint.is_plain();
    if (const auto* bitmap = std::get_if<PlacedImage>(&node)) return bitmap->is_opaque();
    const Layer* layer = as_clipping(node);
    return layer && std::ranges::all_of(layer->nodes, is_plain);
}

Layer with_nodes(const Layer& layer, Nodes nodes) {
    return {.nodes = std::move(nodes), .clips = layer.clips, .is_isolated = layer.is_isolated};
}

Nodes plain_part_of(const Nodes& nodes) {
    Nodes plain;
    for (const Node& node : nodes) {
        if (const Layer* layer = as_clipping(node)) {
            add_layer(with_nodes(*layer, plain_part_of(layer->nodes)), plain);
        } else if (is_plain(node)) {
            plain.push_back(node);
        }
    }
    return plain;
}

struct Parted {
    Nodes under;  ///< The nodes up to and including the last that has an effect.
    Nodes over;
};

Parted parted_at_last_effect(const Nodes& nodes) {
    const auto first_over = std::find_if_not(nodes.rbegin(), nodes.rend(), is_plain).base();
    Parted parts{{nodes.begin(), first_over}, {}};
    if (const Layer* layer = parts.under.empty() ? nullptr : as_clipping(*(first_over - 1))) {
        Parted inner = parted_at_last_effect(layer->nodes);
        parts.under.pop_back();
        add_layer(with_nodes(*layer, std::move(inner.under)), parts.under);
        add_layer(with_nodes(*layer, std::move(inner.over)), parts.over);
    }
    parts.over.insert(parts.over.end(), first_over, nodes.end());
    return parts;
}

bool is_a_lone_bitmap(const Nodes& nodes) {
    if (nodes.size() != 1) return false;
    const Layer* layer = as_clipping(nodes.front());
    return layer ? is_a_lone_bitmap(layer->nodes) : std::holds_alternative<PlacedImage>(nodes.front());
}

void add_items(const Nodes& nodes, Drawing& out);

struct AddItem {
    Drawing& out;

    void operator()(const auto& shape) const { out.items.push_back(item_of(shape, shape.paint.flat.colour)); }
    void operator()(const PlacedImage& bitmap) const {
        const Size size{length(bitmap.place.across), length(bitmap.place.down)};
        const Box box{0, 0, size.width, size.height};
        out.items.emplace_back(Group{std::make_shared<const Drawing>(Drawing{{Picture{bitmap.image, box}}}),
                                     bitmap.place * inverse_of(stretching_over(box))});
    }
    void operator()(const LayerPointer& layer) const {
        Drawing inside;
        add_items(layer->nodes, inside);
        add_clipped(layer->clips, std::move(inside), out);
    }
};

void add_items(const Nodes& nodes, Drawing& out) {
    for (const Node& node : nodes) std::visit(AddItem{out}, node);
}

void keep_least(std::optional<double>& least, double number) {
    least = std::min(least.value_or(number), number);
}

void find_coarsest(const Nodes& nodes, std::optional<double>& coarsest) {
    for (const Node& node : nodes) {
        if (const auto* layer = std::get_if<LayerPointer>(&node)) find_coarsest((*layer)->nodes, coarsest);
        if (const auto* bitmap = std::get_if<PlacedImage>(&node))
            keep_least(coarsest, bitmap->image->width / length(bitmap->place.across));
    }
}

int difference(Pixel one, Pixel other) {
    return std::max({std::abs(one.red - other.red), std::abs(one.green - other.green),
                     std::abs(one.blue - other.blue), std::abs(one.alpha - other.alpha)});
}

template <class Visit>
void for_each_neighbour(const Mask& mask, std::size_t index, Visit visit) {
    const std::size_t row = mask.index(0, 1);
    if (index >= row) visit(index - row);
    if (index % row > 0) visit(index - 1);
    if ((index + 1) % row > 0) visit(index + 1);
    if (index + row < mask.ink.size()) visit(index + row);
}

/// In black ink a pale fill is darkened or whitened, and pixels are not. So that no seam shows, the patch
/// takes in the whole of any pale area that it touches.
void spread_over_pale(Mask& patch, const Film& plain) {
    constexpr double palest_kept = 0.8 * 255;
    std::deque<std::size_t> front;
    for (std::size_t start = 0; start < plain.size(); ++start) {
        if (patch.ink[start] == 0) continue;
        const Pixel pale = plain.at(start);
        const Colour colour{1.0 * pale.red, 1.0 * pale.green, 1.0 * pale.blue};
        if (colour.lightness() <= palest_kept || colour == Colour::grey(255)) continue;
        for (front.push_back(start); !front.empty(); front.pop_front()) {
            for_each_neighbour(patch, front.front(), [&](std::size_t next) {
                if (patch.ink[next] != 0 || difference(plain.at(next), pale) != 0) return;
                patch.ink[next] = 1;
                front.push_back(next);
            });
        }
    }
}

/// Where the effects show, and one pixel further, so that the patch's edge lies where both look alike.
Mask patch_between(const Film& whole, const Film& plain) {
    Mask changed = Mask::blank(whole.box().width, whole.box().height);
    for (std::size_t index = 0; index < whole.size(); ++index)
        changed.ink[index] = difference(whole.at(index), plain.at(index)) > 1 ? 1 : 0;
    spread_over_pale(changed, plain);
    Mask patch = changed;
    for (std::size_t index = 0; index < whole.size(); ++index) {
        if (changed.ink[index] == 0 && whole.at(index).alpha > 0)
            for_each_neighbour(changed, index,
                               [&](std::size_t next) { patch.ink[index] |= changed.ink[next]; });
    }
    return patch;
}

Image cut_out(const Film& film, const PixelBox& part) {
    Image image{part.width, part.height, {}};
    image.pixels.reserve(static_cast<std::size_t>(part.area()));
    for (int y = part.top; y < part.top + part.height; ++y) {
        for (int x = part.left; x < part.left + part.width; ++x)
            image.pixels.push_back(unpremultiplied(film.at(film.index(x, y))));
    }
    return image;
}

/// Adds pixels where `nodes` look different from `plain`. They are clipped to just there, or a printer that
/// allows no transparency would get a box of paper round them.
void add_patch(const Nodes& nodes, const Nodes& plain, const Box& window, double scale, Drawing& out) {
    const PixelBox box = PixelBox::holding(Placement{{}, scale}(window));
    const Film whole = composited(nodes, box, scale);
    Path edges = edges_of(patch_between(whole, composited(plain, box, scale)));
    if (edges.steps() == 0) return;
    const Box part = edges.bounds();
    constexpr std::size_t most_corners = 200'000;
    if (edges.steps() > most_corners) edges = path_round(part);
    const Placement from_film{box.edges().top_left() * (1 / scale), 1 / scale};
    Path placed;
    placed.append(edges, from_film);
    const Picture picture{std::make_shared<const Bitmap>(bitmap_of(cut_out(whole, PixelBox::holding(part)))),
                          from_film(part)};
    add_clipped({{std::make_shared<const Path>(std::move(placed))}}, {{picture}}, out);
}

}  // namespace

Flattened flattened(const Nodes& nodes, const std::optional<Box>& page, int most_pixels) {
    constexpr double smallest_side = 1e-3;
    Flattened flat;
    find_coarsest(nodes, flat.coarsest);
    const auto [under, over] = parted_at_last_effect(nodes);
    const auto on_page = [&](const Nodes& some) {
        return page ? overlap_of(bounds_of(some), page) : bounds_of(some);
    };
    const std::optional<Box> window = on_page(under);
    if (is_a_lone_bitmap(under)) {
        add_items(under, flat.drawing);
    } else if (window && std::min(window->width(), window->height()) > smallest_side) {
        const Box all = on_page(nodes).value_or(*window);
        const double wanted = most_pixels / std::max(all.width(), all.height());
        const double scale = affordable_scale(under, *window, wanted);
        if (scale < wanted) keep_least(flat.coarsest, scale);
        const Nodes plain = plain_part_of(under);
        add_items(plain, flat.drawing);
        add_patch(under, plain, *window, scale, flat.drawing);
    }
    add_items(over, flat.drawing);
    return flat;
}

}  // namespace mazepress::artwork
