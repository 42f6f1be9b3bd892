#pragma once

#include <memory>
#include <string>
#include <vector>

#include "compiler/pictures/image.hpp"
#include "compiler/text/line.hpp"
#include "core/geometry/path.hpp"

// Finished pages, in millimetres from the top-left corner. Every output format is written from these,
// and none of them knows what a maze is.
namespace mazepress {

/// From 0, black, to 1, white.
using Grey = double;

/// A path drawn with round ends and corners. One that two pages share is stored once.
struct Stroke {
    std::shared_ptr<const Path> path;
    Placement placement;
    double width;
    Grey grey;
};

/// One straight line. A short, wide one is a disc or a square.
struct Rule {
    Point from;
    Point to;
    double width;
    Grey grey;
    bool round_ends;
};

struct Text {
    Line line;
    Point origin;  ///< The start of the baseline.
    double size;
    Grey grey;
    Point heading{1, 0};  ///< The unit vector along the baseline.
};

/// An image that many pages share is stored once.
struct Picture {
    std::shared_ptr<const Image> image;
    Box box;
};

struct PageLink {
    Box area;
    std::size_t page;  ///< Counts from 0.
};

/// Drawn in the order of its members.
struct Page {
    Size size;
    std::vector<Picture> pictures{};
    std::vector<Stroke> strokes{};
    std::vector<Rule> rules{};
    std::vector<Text> texts{};
    std::vector<PageLink> links{};
};

struct Bookmark {
    std::string title;
    std::size_t page;  ///< Counts from 0.
    std::vector<Bookmark> children{};
};

enum class Purpose {
    desk,   ///< To be viewed, and printed at 100%.
    press,  ///< To be uploaded, with no needless metadata.
    pdf_x,  ///< The same, with the structure of PDF/X-1a:2001.
};

struct Document {
    std::string title;
    std::string author;
    std::string language;
    std::vector<Page> pages;
    std::vector<Bookmark> bookmarks;
    Purpose purpose = Purpose::desk;
    bool pages_are_folios = true;  ///< Each page is numbered as it is printed, from 1.
};

}  // namespace mazepress
