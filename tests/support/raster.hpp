#pragma once

#include <optional>
#include <string_view>

#include "core/geometry/geometry.hpp"
#include "tests/support/scratch.hpp"

namespace mazepress::testing {

/// A page as someone else's renderer draws it. Positions are in millimetres, and shades run from 0 to 255.
class Raster {
public:
    /// Reads a binary PGM file.
    Raster(std::string_view pgm, double dots_per_inch);

    Size size() const { return {width_ / scale_, height_ / scale_}; }
    double pixel() const { return 1 / scale_; }

    /// The darkest shade within about `radius`.
    int darkest(Point at, double radius = 0) const;

    /// The bounds of all that is not white inside `area`. None if there is nothing.
    std::optional<Box> ink(const Box& area = {0, 0, 1e5, 1e5}) const;

    /// A copy in which all that is lighter than `shade` is white.
    Raster darker_than(int shade) const;

    /// The page with every shade but these made black.
    Raster black_but_for(const std::vector<int>& shades) const;

    /// A place where all these shades lie within two by two pixels, if there is one.
    std::optional<Point> meeting_of(const std::vector<int>& shades) const;

    /// The centres of the connected pixels of this shade that come nearest to `at`. Empty if there are none.
    std::vector<Point> blot_near(Point at, int shade) const;

    /// The page as a broad pencil finds it: each block of pixels is black if it has any of these shades.
    Raster blocks_with(const std::vector<int>& shades, int pixels_across) const;

    /// The share of the ink, on either page, that has none near it on the other.
    double stray_share(const Raster& other) const;

private:
    int width_ = 0;
    int height_ = 0;
    double scale_;
    std::string shades_;
};

/// Renders a page with poppler. Pages count from 1.
Raster render(const Scratch& scratch, int page, int dots_per_inch = 150, const std::string& pdf = "m.pdf");
std::vector<Raster> render_all(const Scratch& scratch, int dots_per_inch, const std::string& pdf = "m.pdf");

/// The box that a report gives as [x, y, width, height].
Box box_of(const Json& numbers);

struct Word {
    std::string text;
    Box box;
};

/// The words of each page and where they stand, as poppler reads them.
std::vector<std::vector<Word>> words_by_page(const Scratch& scratch, const std::string& pdf = "m.pdf");

}  // namespace mazepress::testing
