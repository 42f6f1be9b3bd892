#pragma once

#include <algorithm>
#include <cmath>

namespace mazepress {

// Every length on a page is in millimetres.
inline constexpr double inch = 25.4;
inline constexpr double point = inch / 72;

/// x runs right and y runs down. The unit is the cell in a grid and the millimetre on a page.
struct Point {
    double x = 0;
    double y = 0;
    bool operator==(const Point&) const = default;
};

inline Point operator+(Point a, Point b) {
    return {a.x + b.x, a.y + b.y};
}
inline Point operator-(Point a, Point b) {
    return {a.x - b.x, a.y - b.y};
}
inline Point operator*(Point a, double factor) {
    return {a.x * factor, a.y * factor};
}
inline double dot(Point a, Point b) {
    return a.x * b.x + a.y * b.y;
}
inline double cross(Point a, Point b) {
    return a.x * b.y - a.y * b.x;
}
inline double length(Point a) {
    return std::sqrt(dot(a, a));
}
/// The vector of length 1 that points as `a` does. `a` must not be zero.
inline Point unit(Point a) {
    return a * (1 / length(a));
}
inline Point midpoint(Point a, Point b) {
    return (a + b) * 0.5;
}

/// A Point in half the memory, for the millions that a large maze holds.
class PackedPoint {
public:
    PackedPoint(Point point) : x_(static_cast<float>(point.x)), y_(static_cast<float>(point.y)) {}
    operator Point() const { return {x_, y_}; }

private:
    float x_;
    float y_;
};

struct Size {
    double width = 0;
    double height = 0;
    bool operator==(const Size&) const = default;
};

struct Box {
    double left = 0;
    double top = 0;
    double right = 0;
    double bottom = 0;

    static Box around(Point centre, Size size) {
        return {centre.x - size.width / 2, centre.y - size.height / 2, centre.x + size.width / 2,
                centre.y + size.height / 2};
    }
    static Box spanning(Point a, Point b) {
        return {std::min(a.x, b.x), std::min(a.y, b.y), std::max(a.x, b.x), std::max(a.y, b.y)};
    }

    double width() const { return right - left; }
    double height() const { return bottom - top; }
    Size size() const { return {width(), height()}; }
    Point top_left() const { return {left, top}; }
    Point bottom_right() const { return {right, bottom}; }
    Point centre() const { return midpoint(top_left(), bottom_right()); }

    Box inset(double across, double down) const {
        return {left + across, top + down, right - across, bottom - down};
    }
    Box grown(double by) const { return inset(-by, -by); }
    Box moved(Point by) const { return {left + by.x, top + by.y, right + by.x, bottom + by.y}; }
    Box joined(const Box& other) const {
        return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
                std::max(bottom, other.bottom)};
    }
    bool contains(const Box& other) const {
        return left <= other.left && top <= other.top && other.right <= right && other.bottom <= bottom;
    }
    /// Boxes that only touch do not overlap.
    bool overlaps(const Box& other) const {
        return left < other.right && other.left < right && top < other.bottom && other.top < bottom;
    }
};

/// The largest factor by which `content` can be scaled and still fit in `room`.
inline double scale_to_fit(Size content, Size room) {
    return std::min(room.width / content.width, room.height / content.height);
}

/// Scales about the origin, then moves.
struct Placement {
    Point origin;
    double scale = 1;

    Point operator()(Point point) const { return origin + point * scale; }
    Box operator()(const Box& box) const {
        return Box::spanning((*this)(box.top_left()), (*this)(box.bottom_right()));
    }
};

/// Any mix of moving, scaling, turning and mirroring: where the unit steps and the origin end up.
struct Transform {
    Point across{1, 0};
    Point down{0, 1};
    Point origin{};

    static Transform moving(Point by) { return {.origin = by}; }

    Point operator()(Point at) const { return origin + across * at.x + down * at.y; }
    /// The transform that applies `inner` first, and then this one.
    Transform operator*(const Transform& inner) const {
        return {across * inner.across.x + down * inner.across.y, across * inner.down.x + down * inner.down.y,
                (*this)(inner.origin)};
    }
    /// The upright box that holds the transformed one.
    Box operator()(const Box& box) const {
        return Box::spanning((*this)(box.top_left()), (*this)(box.bottom_right()))
            .joined(Box::spanning((*this)(Point{box.right, box.top}), (*this)(Point{box.left, box.bottom})));
    }
    /// The factor by which it makes lengths grow, on average.
    double scale() const { return std::sqrt(std::abs(cross(across, down))); }
    bool operator==(const Transform&) const = default;
};

/// The unit vector `turns` of a full circle clockwise from 12 o'clock. Every platform gives the same bits.
Point direction(double turns);

/// The inverse of direction(), in [0, 1). Use it only to draw, as its last bits vary by platform.
double turns_of(Point point);

}  // namespace mazepress
