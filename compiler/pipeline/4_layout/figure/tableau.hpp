#pragma once

#include "compiler/pipeline/4_layout/figure/stands.hpp"
#include "core/art/artwork.hpp"

namespace mazepress {

/// A maze with the pictures at its ends, in millimetres from the origin of its cells.
struct Tableau {
    std::array<std::optional<Post>, 2> posts;  ///< At the start and the finish.
    Box extent;
};

/// Stands the pictures by their gaps, in whatever room the maze's shape leaves.
class TableauSetter {
public:
    /// `border` is kept round the maze, and `wall` is the boldest that its outer wall can be.
    TableauSetter(const Artwork& art, std::array<TableauGate, 2> gates, Size border, double wall, double side)
        : art_(art), gates_(gates), border_(border), wall_(wall), side_(side) {}

    /// The largest cell at which the tableau fits. The pictures shrink for the sake of cells of `wanted`, and
    /// shrink further for those of `needed`.
    double largest_cell(Size area, double wanted, double needed) const;

    /// The tableau with the largest pictures that fit. None if even the smallest do not.
    std::optional<Tableau> set(Size area, double cell) const;

private:
    /// The largest cell at which the maze fits with no pictures.
    double bare_cell(Size area) const;
    double largest_cell(Size area, double wanted, double needed, Standard standard) const;
    std::optional<Tableau> set(Size area, double cell, double side, Standard standard) const;

    const Artwork& art_;
    std::array<TableauGate, 2> gates_;
    Size border_;
    double wall_;
    double side_;
};

}  // namespace mazepress
