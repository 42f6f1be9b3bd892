// A picture as labelled pixels, on its way to becoming a Mosaic. All of it is frozen.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/flow/mosaic.hpp"

namespace mazepress {

/// A label for each pixel, row by row. The outermost pixels are always paper.
struct Patchwork {
    using Label = std::uint16_t;
    static constexpr Label paper = 0;

    std::size_t width = 0;
    std::vector<Label> labels{};
    std::vector<std::array<std::uint8_t, 3>> colours{};  ///< For each label.

    std::size_t height() const { return labels.size() / width; }
};

/// The connected areas of one label.
struct Patches {
    std::vector<std::uint32_t> of_pixel{};
    std::vector<std::size_t> sizes{};  ///< In pixels.
};

Patches patches_of(const Patchwork& picture);

/// For each pixel, whether two labels meet within this reach of it.
std::vector<std::uint8_t> pixels_near_edges(const Patchwork& picture, std::size_t reach);

/// For each pixel, whether it lies in a square of one label that reaches this far from its middle.
std::vector<std::uint8_t> broad_pixels(const Patchwork& picture, std::size_t reach);

/// Gives each pixel that is not firm the label of the nearest one that is.
void dissolve(Patchwork& picture, std::vector<std::uint8_t> is_firm);

/// Dissolves each patch that has fewer pixels than this.
void drop_specks(Patchwork& picture, std::size_t least);

/// Gives each pixel the commonest label within this reach of it, which smooths ragged edges.
void even_out(Patchwork& picture, std::size_t reach);

/// Dissolves the dark outlines between areas, as a bold wall will stand there. Other dark lines stay.
void drop_outlines(Patchwork& picture);

/// How many pairs of neighbouring pixels differ.
std::size_t length_of_edges(const Patchwork& picture);

/// The patches as areas with smooth borders. There must be at least one, and fewer than Mosaic::paper.
Mosaic trace(const Patchwork& picture);

}  // namespace mazepress
