#include "compiler/press/adapt.hpp"

#include <map>

namespace mazepress {
namespace {

/// Turns pictures grey, and keeps shared whatever was shared.
class Greyer {
public:
    void change(Drawing& drawing) {
        for (Item& item : drawing.items) {
            if (auto* picture = std::get_if<Picture>(&item)) picture->image = grey_of(picture->image);
            if (auto* clip = std::get_if<Clip>(&item)) clip->drawing = grey_of(clip->drawing);
            if (auto* group = std::get_if<Group>(&item)) group->drawing = grey_of(group->drawing);
        }
    }

private:
    template <class Thing>
    using Twins = std::map<std::shared_ptr<const Thing>, std::shared_ptr<const Thing>>;

    std::shared_ptr<const Image> grey_of(const std::shared_ptr<const Image>& image) {
        if (!images_.contains(image))
            images_[image] = std::make_shared<const Image>(flattened_to_grey(*image));
        return images_[image];
    }

    std::shared_ptr<const Drawing> grey_of(const std::shared_ptr<const Drawing>& drawing) {
        if (!drawings_.contains(drawing)) {
            auto copy = std::make_shared<Drawing>(*drawing);
            change(*copy);
            drawings_[drawing] = std::move(copy);
        }
        return drawings_[drawing];
    }

    Twins<Image> images_;
    Twins<Drawing> drawings_;
};

}  // namespace

Document adapted_to(const Printer& printer, Document document) {
    document.purpose = printer.pdf_x ? Purpose::pdf_x : Purpose::press;
    if (!printer.bookmarks) document.bookmarks.clear();
    Greyer greyer;
    for (Page& page : document.pages) {
        if (!printer.links) page.links.clear();
        greyer.change(page.drawing);
    }
    return document;
}

}  // namespace mazepress
