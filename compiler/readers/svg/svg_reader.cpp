#include "compiler/readers/svg/svg_reader.hpp"

#include <utility>

#include "compiler/foundation/diagnostics/diagnostics.hpp"
#include "compiler/readers/svg/artwork/rendering.hpp"
#include "compiler/readers/svg/element_reader.hpp"
#include "core/geometry/regions.hpp"

namespace mazepress {
namespace {

SvgPicture picture_of(const artwork::Nodes& nodes, const std::optional<Box>& page,
                      const PictureRequest& request) {
    SvgPicture picture;
    if (request.use == PictureUse::outline) {
        artwork::Unshaded plain = artwork::unshaded(nodes);
        picture.drawing = std::move(plain.drawing);
        picture.ink = plain.bounds;
    } else {
        artwork::Flattened flat = artwork::flattened(nodes, page, request.most_pixels);
        picture.drawing = std::move(flat.drawing);
        picture.coarsest = flat.coarsest;
        picture.ink = artwork::visible_bounds_of(picture.drawing);
    }
    if (page && picture.ink && !page->contains(*picture.ink)) {
        artwork::add_clipped({{std::make_shared<const Path>(path_round(*page))}},
                             std::exchange(picture.drawing, {}), picture.drawing);
        picture.ink = overlap_of(picture.ink, page);
    }
    return picture;
}

}  // namespace

SvgPicture read_svg(std::string_view bytes, const PictureRequest& request) {
    SvgReading reading(request);
    ElementReader elements(bytes, reading);
    const artwork::Nodes nodes = elements.read();
    try {
        SvgPicture picture = picture_of(nodes, elements.page(), request);
        picture.omissions = std::move(reading.omissions);
        return picture;
    } catch (const artwork::TooIntricate&) {
        reading.fail("svg-too-intricate"_msg(request.use == PictureUse::outline));
    } catch (const Problem&) {
        // The easel's own message blames memory, and does not name the picture.
        reading.fail("svg-stretched-too-far"_msg);
    }
}

}  // namespace mazepress
