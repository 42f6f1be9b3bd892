#include "compiler/readers/svg/svg_shapes.hpp"

#include <fmt/format.h>

#include "compiler/foundation/diagnostics/limits.hpp"
#include "compiler/foundation/words/words.hpp"
#include "compiler/readers/svg/scanner.hpp"

namespace mazepress {
namespace {

constexpr double rounding_slack = 1e-9;
constexpr double overrun_share = 0.02;  ///< How much of its first step a closed line traces again.

/// Which of the four arcs between two points of an ellipse is meant.
struct ArcChoice {
    bool is_large = false;
    bool is_clockwise = true;
};

class SvgPen {
public:
    explicit SvgPen(Tracing tracing) : tracing_(tracing) {}

    Point at() const { return at_; }

    void move_to(Point to) {
        at_ = start_ = to;
        first_heading_.reset();
        is_closed_ = false;
    }

    void line_to(Point to) {
        begin_step(to);
        path.line_to(at_ = to);
    }

    void curve_to(Point first, Point second, Point to) {
        begin_step(first == at_ ? second : first);
        path.curve_to(first, second, at_ = to);
    }

    /// Section B.2.4 of SVG 2, with halved chords in place of angles.
    void arc_to(Point radii, Point to, double degrees = 0, ArcChoice choice = {}) {
        const auto [is_large, is_clockwise] = choice;
        if (to == at_) return;
        if (radii.x == 0 || radii.y == 0) return line_to(to);
        const Point down = direction(degrees / 360) * -1;
        const Point across{down.y, -down.x};
        const Point half = (to - at_) * 0.5;
        radii = {std::abs(radii.x), std::abs(radii.y)};
        Point chord{dot(half, across) / radii.x, dot(half, down) / radii.y};
        const double excess = std::max(1.0, length(chord));
        radii = radii * excess;
        chord = chord * (1 / excess);
        const double sense = is_clockwise ? 1 : -1;
        const Point bulge = unit({chord.y, -chord.x}) * sense;
        const Point middle = bulge * (std::sqrt(std::max(0.0, 1 - dot(chord, chord))) * (is_large ? -1 : 1));
        Transform ellipse{across * radii.x, down * radii.y};
        ellipse.origin = midpoint(at_, to) - ellipse(middle);
        if (is_large || dot(middle - chord, middle + chord) < -rounding_slack) {
            short_arc(ellipse, middle - chord, bulge, sense);
            short_arc(ellipse, bulge, middle + chord, sense);
        } else {
            short_arc(ellipse, middle - chord, middle + chord, sense);
        }
        at_ = to;
    }

    void close() {
        if (first_heading_ && tracing_ != Tracing::area) {
            if (at_ != start_) line_to(start_);
            if (tracing_ != Tracing::dashes) line_to(start_ + *first_heading_ * overrun_share);
        } else if (tracing_ == Tracing::round_line && !is_closed_) {
            line_to(start_);
        }
        move_to(start_);
        is_closed_ = true;
    }

    Path path;

private:
    void begin_step(Point towards) {
        if (first_heading_) return;
        path.move_to(at_);
        first_heading_ = towards - at_;
    }

    /// Between two points of the unit circle, through at most half a turn.
    void short_arc(const Transform& ellipse, Point from, Point to, double sense) {
        if (dot(from, to) < -rounding_slack) {
            const Point between = unit({to.y - from.y, from.x - to.x}) * sense;
            short_arc(ellipse, from, between, sense);
            return short_arc(ellipse, between, to, sense);
        }
        const double handle = sense * 4 / 3 * length(to - from) / (2 + length(to + from));
        curve_to(ellipse(from + Point{-from.y, from.x} * handle), ellipse(to - Point{-to.y, to.x} * handle),
                 ellipse(to));
    }

    Tracing tracing_;
    bool is_closed_ = false;
    Point at_;
    Point start_;
    std::optional<Point> first_heading_;
};

class PathDataReader {
public:
    PathDataReader(std::string_view data, SvgPen& pen) : scanner_(data), pen_(pen) {}

    /// Traces the data with the pen. False if it stops at a fault.
    bool read() {
        char command = 0;
        for (scanner_.take("none");
             !scanner_.is_done() && is_sound_ && pen_.path.steps() <= limits::svg_parts;) {
            if (scanner_.rest().front() >= 'A') command = scanner_.take_letter();
            const bool is_relative = command >= 'a';
            origin_ = is_relative ? pen_.at() : Point{};
            const char kind = is_relative ? static_cast<char>(command - 'a' + 'A') : command;
            step(kind);
            last_kind_ = kind;
            if (kind == 'M') command = is_relative ? 'l' : 'L';
            if (kind == 'Z') command = 0;
        }
        return is_sound_;
    }

private:
    double number() {
        const std::optional<double> found = scanner_.number();
        is_sound_ &= found.has_value();
        return found.value_or(0);
    }

    Point place() { return origin_ + Point{number(), number()}; }

    /// A flag needs no space after it.
    bool flag() {
        if (scanner_.take("1")) return true;
        is_sound_ &= scanner_.take("0");
        return false;
    }

    Point mirrored_control(std::string_view after_kinds) const {
        return after_kinds.find(last_kind_) == std::string_view::npos ? pen_.at() : pen_.at() * 2 - control_;
    }

    void line(Point to) {
        if (is_sound_) pen_.line_to(to);
    }

    void cubic(Point first) {
        control_ = place();
        const Point to = place();
        if (is_sound_) pen_.curve_to(first, control_, to);
    }

    void quadratic(Point control) {
        control_ = control;
        const Point to = place();
        if (is_sound_)
            pen_.curve_to((pen_.at() + control * 2) * (1.0 / 3), (to + control * 2) * (1.0 / 3), to);
    }

    void arc() {
        const Point radii{number(), number()};
        const double degrees = number();
        const ArcChoice choice{.is_large = flag(), .is_clockwise = flag()};
        const Point to = place();
        if (is_sound_) pen_.arc_to(radii, to, degrees, choice);
    }

    void step(char kind) {
        switch (kind) {
            case 'M': return pen_.move_to(place());
            case 'L': return line(place());
            case 'H': return line({origin_.x + number(), pen_.at().y});
            case 'V': return line({pen_.at().x, origin_.y + number()});
            case 'C': return cubic(place());
            case 'S': return cubic(mirrored_control("CS"));
            case 'Q': return quadratic(place());
            case 'T': return quadratic(mirrored_control("QT"));
            case 'A': return arc();
            case 'Z': return pen_.close();
            default: is_sound_ = false;
        }
    }

    Scanner scanner_;
    SvgPen& pen_;
    Point origin_;
    Point control_;
    char last_kind_ = 0;
    bool is_sound_ = true;
};

void trace_rounded_box(SvgPen& pen, const Box& box, Point radii) {
    if (box.width() <= 0 || box.height() <= 0) return;
    radii = {std::clamp(radii.x, 0.0, box.width() / 2), std::clamp(radii.y, 0.0, box.height() / 2)};
    const Box inner = box.inset(radii.x, radii.y);
    const auto side_and_corner = [&](Point side_end, Point corner_end) {
        if (length(side_end - pen.at()) > rounding_slack) pen.line_to(side_end);
        pen.arc_to(radii, corner_end);
    };
    pen.move_to({inner.left, box.top});
    side_and_corner({inner.right, box.top}, {box.right, inner.top});
    side_and_corner({box.right, inner.bottom}, {inner.right, box.bottom});
    side_and_corner({inner.left, box.bottom}, {box.left, inner.bottom});
    side_and_corner({box.left, inner.top}, {inner.left, box.top});
    pen.close();
}

/// SVG counts an ellipse's dashes from its rightmost point.
void trace_ellipse_from_the_right(SvgPen& pen, const Box& box) {
    const Point radii{box.width() / 2, box.height() / 2};
    pen.move_to({box.right, box.centre().y});
    for (const double x : {box.left, box.right}) pen.arc_to(radii, {x, box.centre().y});
}

}  // namespace

std::optional<SvgShape> shape_of(const XmlNode& element, Size viewport, Tracing tracing) {
    const std::string_view name = element.tag;
    bool is_sound = true;
    const auto measure = [&](const char* attribute, double whole, double usual = 0) {
        const std::string_view text = element[attribute];
        const std::optional<double> pixels =
            text.empty() || text == "auto" ? usual : parse_svg_length(text, whole);
        is_sound &= pixels.has_value();
        return pixels.value_or(0);
    };
    const auto pair = [&](const char* x, const char* y) {
        return Point{measure(x, viewport.width), measure(y, viewport.height)};
    };
    const auto radii = [&] {
        const Point given = pair("rx", "ry");
        return Point{measure("rx", viewport.width, given.y), measure("ry", viewport.height, given.x)};
    };
    SvgPen pen(tracing);
    if (name == "path") {
        is_sound = PathDataReader(element["d"], pen).read();
    } else if (name == "polygon" || name == "polyline") {
        const std::string_view points = element["points"];
        is_sound = points.empty() ||
                   PathDataReader(fmt::format("M{}{}", points, name == "polygon" ? "Z" : ""), pen).read();
    } else if (name == "line") {
        pen.move_to(pair("x1", "y1"));
        pen.line_to(pair("x2", "y2"));
    } else if (name == "rect") {
        const Point corner = pair("x", "y");
        const Point size = pair("width", "height");
        trace_rounded_box(pen, {corner.x, corner.y, corner.x + size.x, corner.y + size.y}, radii());
    } else if (name == "circle" || name == "ellipse") {
        const double radius = measure("r", mean_side(viewport));
        const Point half = name == "circle" ? Point{radius, radius} : radii();
        const Box box = Box::around(pair("cx", "cy"), {2 * half.x, 2 * half.y});
        if (tracing == Tracing::dashes) {
            trace_ellipse_from_the_right(pen, box);
        } else {
            trace_rounded_box(pen, box, half);
        }
    } else {
        return std::nullopt;
    }
    return SvgShape{std::move(pen.path), !is_sound};
}

}  // namespace mazepress
