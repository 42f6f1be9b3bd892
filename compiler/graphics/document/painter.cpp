#include "compiler/graphics/document/painter.hpp"

namespace mazepress {
namespace {

struct Dispatch {
    Painter& painter;

    void operator()(const Stroke& stroke) const { painter.stroke(stroke); }
    void operator()(const Fill& fill) const { painter.fill(fill); }
    void operator()(const Text& text) const { painter.text(text); }
    void operator()(const Picture& picture) const { painter.picture(picture); }
    void operator()(const RoleStart& start) const { painter.begin_role(start); }
    void operator()(const RoleEnd& /*end*/) const { painter.end_role(); }
    void operator()(const Clip& clip) const {
        painter.begin_clip(clip.area);
        paint(*clip.drawing, painter);
        painter.end();
    }
    void operator()(const Group& group) const {
        if (!painter.begin_group(group)) return;
        paint(*group.drawing, painter);
        painter.end();
    }
};

class BoundsFinder : public Surveyor {
public:
    void stroke(const Stroke& stroke) override {
        take_in(stroke.placement(stroke.path->bounds()).grown(stroke.reach()));
    }
    void fill(const Fill& fill) override { take_in(fill.area.placement(fill.area.path->bounds())); }
    void text(const Text& text) override { take_in(text.ink()); }
    void picture(const Picture& picture) override { take_in(picture.box); }

    std::optional<Box> bounds;

private:
    void take_in(const Box& box) {
        const Box placed = frame()(box);
        bounds = bounds.value_or(placed).joined(placed);
    }
};

}  // namespace

void paint(const Drawing& drawing, Painter& painter) {
    for (const Item& item : drawing.items) std::visit(Dispatch{painter}, item);
}

bool Surveyor::begin_group(const Group& group) {
    frames_.push_back(frame() * group.transform);
    return true;
}

std::optional<Box> bounds_of(const Drawing& drawing) {
    BoundsFinder finder;
    paint(drawing, finder);
    return finder.bounds;
}

}  // namespace mazepress
