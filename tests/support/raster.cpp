#include "tests/support/raster.hpp"

#include <array>
#include <sstream>

namespace mazepress::testing {

Raster::Raster(std::string_view pgm, double dots_per_inch) : scale_(dots_per_inch / 25.4) {
    std::istringstream header(std::string(pgm.substr(0, 200)));
    std::string magic;
    header >> magic >> std::ws;
    if (header.peek() == '#') header.ignore(200, '\n');
    header >> width_ >> height_;
    BOOST_REQUIRE(magic == "P5");
    shades_ = pgm.substr(pgm.size() - static_cast<std::size_t>(width_) * static_cast<std::size_t>(height_));
}

int Raster::darkest(Point at, double radius) const {
    const auto index = [&](double millimetres, int size) {
        return std::clamp(static_cast<int>(millimetres * scale_), 0, size - 1);
    };
    int shade = 255;
    for (int y = index(at.y - radius, height_); y <= index(at.y + radius, height_); ++y) {
        const char* row = shades_.data() + static_cast<std::ptrdiff_t>(y) * width_;
        for (int x = index(at.x - radius, width_); x <= index(at.x + radius, width_); ++x) {
            shade = std::min<int>(shade, static_cast<unsigned char>(row[x]));
        }
    }
    return shade;
}

std::optional<Box> Raster::ink(const Box& area) const {
    const auto index = [&](double millimetres, int size) {
        return static_cast<std::size_t>(std::clamp(millimetres * scale_, 0.0, 1.0 * size));
    };
    const std::size_t left = index(area.left, width_);
    const std::string white(index(area.right, width_) - left, '\xFF');
    std::optional<Box> bounds;
    for (std::size_t y = index(area.top, height_); y < index(area.bottom, height_); ++y) {
        const std::string_view row =
            std::string_view(shades_).substr(y * static_cast<std::size_t>(width_) + left, white.size());
        if (row == white) continue;
        const auto at = [&](std::size_t column, std::size_t line) {
            return Point{static_cast<double>(left + column), static_cast<double>(line)} * pixel();
        };
        const Box span =
            Box::spanning(at(row.find_first_not_of('\xFF'), y), at(row.find_last_not_of('\xFF') + 1, y + 1));
        bounds = bounds.value_or(span).joined(span);
    }
    return bounds;
}

Raster Raster::darker_than(int shade) const {
    Raster dark = *this;
    std::ranges::replace_if(
        dark.shades_, [&](unsigned char own) { return own >= shade; }, '\xFF');
    return dark;
}

Raster Raster::black_but_for(const std::vector<int>& shades) const {
    Raster dark = *this;
    std::ranges::replace_if(
        dark.shades_, [&](unsigned char own) { return std::ranges::count(shades, own) == 0; }, 0);
    return dark;
}

std::optional<Point> Raster::meeting_of(const std::vector<int>& shades) const {
    const auto width = static_cast<std::size_t>(width_);
    for (std::size_t at = 0; at + width + 1 < shades_.size(); ++at) {
        const std::array square{shades_[at], shades_[at + 1], shades_[at + width], shades_[at + width + 1]};
        const auto is_there = [&](int shade) {
            return std::ranges::count(square, static_cast<char>(shade)) > 0;
        };
        const auto [row, column] = std::pair(at / width, at % width);
        if (std::ranges::all_of(shades, is_there))
            return Point{static_cast<double>(column), static_cast<double>(row)} * pixel();
    }
    return std::nullopt;
}

std::vector<Point> Raster::blot_near(Point at, int shade) const {
    constexpr int furthest = 100;
    constexpr std::size_t fewest = 4;  // A sharp tip can leave a pixel or two on their own.
    std::string left = shades_;
    std::vector<Point> blot;
    const auto take = [&](Point place) {
        if (place.x < 0 || place.y < 0 || place.x >= width_ || place.y >= height_) return;
        char& own = left[static_cast<std::size_t>(std::floor(place.y) * width_ + std::floor(place.x))];
        if (own != static_cast<char>(shade)) return;
        own = static_cast<char>(shade + 1);
        blot.push_back(place);
    };
    for (int radius = 0; radius < furthest && blot.empty(); ++radius) {
        for (int step = 0; step <= 8 * radius && blot.empty(); ++step) {
            take(at * scale_ + direction(step / (8.0 * radius + 1)) * radius);
            for (std::size_t next = 0; next < blot.size();) {
                const Point from = blot[next++];
                for (const Point way : {Point{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) take(from + way);
            }
            if (blot.size() < fewest) blot.clear();
        }
    }
    for (Point& place : blot) place = place * pixel();
    return blot;
}

Raster Raster::blocks_with(const std::vector<int>& shades, int pixels_across) const {
    std::array<bool, 256> is_wanted{};
    for (const int shade : shades) is_wanted.at(static_cast<std::size_t>(shade)) = true;
    Raster blocks = *this;
    blocks.width_ = width_ / pixels_across + 1;
    blocks.height_ = height_ / pixels_across + 1;
    blocks.scale_ = scale_ / pixels_across;
    blocks.shades_.assign(static_cast<std::size_t>(blocks.width_) * static_cast<std::size_t>(blocks.height_),
                          '\xFF');
    const char* shade = shades_.data();
    for (int y = 0; y < height_; ++y) {
        char* row = blocks.shades_.data() + static_cast<std::ptrdiff_t>(y / pixels_across) * blocks.width_;
        for (int x = 0; x < width_; ++x) {
            if (is_wanted[static_cast<unsigned char>(*shade++)]) row[x / pixels_across] = 0;
        }
    }
    return blocks;
}

double Raster::stray_share(const Raster& other) const {
    double inked = 0;
    double stray = 0;
    for (const auto& [page, twin] : {std::pair(this, &other), std::pair(&other, this)}) {
        const auto width = static_cast<std::size_t>(page->width_);
        const char* shades = page->shades_.data();
        for (std::size_t at = 0, count = page->shades_.size(); at < count; ++at) {
            if (static_cast<unsigned char>(shades[at]) > 180) continue;
            const auto [row, column] = std::pair(at / width, at % width);
            ++inked;
            if (twin->darkest(
                    Point{static_cast<double>(column) + 0.5, static_cast<double>(row) + 0.5} * page->pixel(),
                    2 * pixel()) > 235) {
                ++stray;
            }
        }
    }
    BOOST_REQUIRE(inked > 0);
    return stray / inked;
}

Raster render(const Scratch& scratch, int page, int dots_per_inch, const std::string& pdf) {
    return {
        scratch.output_of(fmt::format("pdftoppm -gray -r {0} -f {1} -l {1} {2}", dots_per_inch, page, pdf)),
        1.0 * dots_per_inch};
}

std::vector<Raster> render_all(const Scratch& scratch, int dots_per_inch, const std::string& pdf) {
    std::vector<Raster> pages;
    for (const std::string& name : lines_of(scratch.output_of(fmt::format(
             "rm -f page-*.pgm; pdftoppm -gray -r {} {} page; ls page-*.pgm", dots_per_inch, pdf)))) {
        pages.emplace_back(scratch.read(name), dots_per_inch);
    }
    return pages;
}

Box box_of(const Json& numbers) {
    const Point corner{numbers.at(0), numbers.at(1)};
    return Box::spanning(corner, corner + Point{numbers.at(2), numbers.at(3)});
}

std::vector<std::vector<Word>> words_by_page(const Scratch& scratch, const std::string& pdf) {
    std::vector<std::vector<Word>> pages;
    for (const std::string& line : lines_of(scratch.output_of(fmt::format("pdftotext -bbox {} -", pdf)))) {
        if (line.find("<page ") != std::string::npos) pages.emplace_back();
        if (line.find("<word ") == std::string::npos) continue;
        const auto field = [&](const char* name) {
            return std::stod(line.substr(line.find(name) + 6)) * 25.4 / 72;
        };
        const std::size_t start = line.find('>') + 1;
        pages.back().push_back({line.substr(start, line.rfind('<') - start),
                                {field("xMin"), field("yMin"), field("xMax"), field("yMax")}});
    }
    return pages;
}

}  // namespace mazepress::testing
