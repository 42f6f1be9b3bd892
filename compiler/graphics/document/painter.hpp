#pragma once

#include <optional>

#include "compiler/graphics/document/drawing.hpp"

namespace mazepress {

/// Whatever reads a Drawing: an output format, or a check.
class Painter {
public:
    virtual ~Painter() = default;

    virtual void stroke(const Stroke& stroke) = 0;
    virtual void fill(const Fill& fill) = 0;
    virtual void text(const Text& text) = 0;
    virtual void picture(const Picture& picture) = 0;

    /// The items that follow, up to the matching end(), are the clip's or the group's.
    virtual void begin_clip(const Area& area) = 0;
    /// False skips the group's items, and its end().
    virtual bool begin_group(const Group& group) = 0;
    virtual void end() = 0;

    /// A format that has no roles ignores them.
    virtual void begin_role(const RoleStart& /*start*/) {}
    virtual void end_role() {}
};

/// Shows the painter each item, in order.
void paint(const Drawing& drawing, Painter& painter);

/// A Painter that only looks, at the kinds of item that it overrides.
class Surveyor : public Painter {
public:
    void stroke(const Stroke& /*stroke*/) override {}
    void fill(const Fill& /*fill*/) override {}
    void text(const Text& /*text*/) override {}
    void picture(const Picture& /*picture*/) override {}
    void begin_clip(const Area& /*area*/) override { frames_.push_back(frame()); }
    bool begin_group(const Group& group) override;
    void end() override { frames_.pop_back(); }

protected:
    /// From the current item's coordinates to the outermost drawing's.
    Transform frame() const { return frames_.empty() ? Transform{} : frames_.back(); }

private:
    std::vector<Transform> frames_;
};

/// Holds all of the ink, even what a clip hides. None if there is no ink.
std::optional<Box> bounds_of(const Drawing& drawing);

}  // namespace mazepress
