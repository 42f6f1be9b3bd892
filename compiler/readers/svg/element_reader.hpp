#pragma once

#include "compiler/readers/svg/artwork/artwork.hpp"
#include "compiler/readers/svg/svg_file.hpp"
#include "compiler/readers/svg/svg_text.hpp"
#include "compiler/readers/svg/viewport.hpp"

namespace mazepress {

/// Turns the elements of one file into artwork. Its work is in three files, as marked below.
class ElementReader {
public:
    ElementReader(std::string_view bytes, SvgReading& reading)
        : file_(bytes, reading), reading_(reading), fonts_(reading) {}

    /// The whole file, scaled so that its longer side is `svg_side`. Throws a Problem at damage or a limit.
    artwork::Nodes read();
    /// The edges of what read() gives. None if the file gives itself no size.
    std::optional<Box> page() const;

private:
    /// What an element inherits from its parent, or from the `<use>` that brings it in.
    struct Context {
        SvgStyle style;
        Transform to_page;
        Size viewport;
        std::size_t depth = 0;
        bool is_clip = false;
    };

    /// What an `<image>` holds. Both members are null if we cannot draw it.
    struct Embedded {
        std::shared_ptr<const Bitmap> bitmap{};
        std::unique_ptr<ElementReader> svg{};
    };

    // element_reader.cpp: groups, links and embedded pictures.
    Transform to_page() const;
    /// Adds an element's artwork to `out`. `user` is the `<use>` that brings it in, if any.
    void add(const XmlNode& element, Context context, artwork::Nodes& out, const XmlNode* user = nullptr);
    void add_content(const XmlNode& element, const Context& context, artwork::Nodes& out,
                     const XmlNode* user);
    void add_children(const XmlNode& element, const Context& context, artwork::Nodes& out);
    void add_in_port(const XmlNode& element, const Box& port, Context context, artwork::Nodes& out);
    void add_image(const XmlNode& element, const Context& context, artwork::Nodes& out);
    const Embedded& embedded_in(const XmlNode& image);
    Area box_area(const Box& box, const Transform& to_page) const;
    /// The place of an element whose shapes will be those of `shapes_` from `first_shape` on.
    SvgPlace place_of(const Context& context, std::size_t first_shape);

    // element_effects.cpp: clips, masks and patterns, whose content is elements too.
    void add_effects(const XmlNode& element, const SvgPlace& place, const Context& context,
                     artwork::Layer& layer);
    void add_clip(const XmlNode& clip, const SvgPlace& place, std::size_t depth, artwork::Layer& layer);
    void add_mask(const XmlNode& mask, const SvgPlace& place, std::size_t depth, artwork::Layer& layer);
    /// The artwork inside a clip, mask or pattern. It inherits its style from where it stands in the file.
    artwork::Nodes content_of(const XmlNode& element, Context context);
    std::shared_ptr<const artwork::Pattern> pattern_of(const XmlNode& element, double opacity,
                                                       const SvgPlace& place, std::size_t depth);

    /// Adds nothing and gives false if the element is not a shape.
    bool add_shape(const XmlNode& element, const Context& context, artwork::Nodes& out);
    void add_text(const XmlNode& element, Context context, artwork::Nodes& out);
    /// Fills `path` and strokes `line`, which differs from it only if it is dashed.
    void add_painted(const Path& path, const Path& line, const Context& context, artwork::Nodes& out);
    void add_filling(const Area& area, artwork::Paint paint, artwork::Nodes& out) const;
    artwork::Stroking stroking_of(const Path& line, const Context& context, artwork::Paint paint) const;
    /// Reads the value of `fill` or `stroke`. None if it paints nothing.
    std::optional<artwork::Paint> paint_of(std::string_view text, double opacity, const SvgPlace& place,
                                           const Context& context);

    SvgFile file_;
    SvgReading& reading_;
    SvgFonts fonts_;
    std::vector<std::shared_ptr<const Path>> shapes_;  ///< Every shape read so far, painted or not.
    std::map<const XmlNode*, Embedded> embedded_;
};

}  // namespace mazepress
