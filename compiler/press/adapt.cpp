#include "compiler/press/adapt.hpp"

#include <bit>
#include <functional>
#include <map>

namespace mazepress {
namespace {

/// Gives every picture the image that `change` returns for it, and keeps shared whatever drawing was shared.
class PictureChanger {
public:
    using Change = std::function<std::shared_ptr<const Image>(const Picture&, const Colour& ground)>;

    explicit PictureChanger(Change change) : change_(std::move(change)) {}

    void apply(Document& document) {
        for (Page& page : document.pages) {
            ground_ = page.ground;
            apply(page.drawing);
        }
    }

private:
    void apply(Drawing& drawing) {
        for (Item& item : drawing.items) {
            if (auto* picture = std::get_if<Picture>(&item)) picture->image = change_(*picture, ground_);
            if (auto* clip = std::get_if<Clip>(&item)) clip->drawing = twin_of(clip->drawing);
            if (auto* group = std::get_if<Group>(&item)) group->drawing = twin_of(group->drawing);
        }
    }

    std::shared_ptr<const Drawing> twin_of(const std::shared_ptr<const Drawing>& drawing) {
        if (!twins_.contains(drawing)) {
            auto copy = std::make_shared<Drawing>(*drawing);
            apply(*copy);
            twins_[drawing] = std::move(copy);
        }
        return twins_[drawing];
    }

    Change change_;
    Colour ground_;
    std::map<std::shared_ptr<const Drawing>, std::shared_ptr<const Drawing>> twins_;
};

}  // namespace

void limit_resolution(Document& document) {
    std::map<std::pair<std::shared_ptr<const Image>, int>, std::shared_ptr<const Image>> smaller;
    PictureChanger([&](const Picture& picture, const Colour& /*ground*/) {
        const int most_pixels = pixels_to_print(std::max(picture.box.width(), picture.box.height()));
        if (std::max(picture.image->width, picture.image->height) <= most_pixels) return picture.image;
        std::shared_ptr<const Image>& image = smaller[{picture.image, most_pixels}];
        if (!image) image = std::make_shared<const Image>(shrunk(*picture.image, most_pixels));
        return image;
    }).apply(document);
}

Document adapted_to(const Printer& printer, Inking inking, Document document) {
    const bool suits_pdf_x = std::ranges::all_of(document.pages, [](const Page& page) {
        return std::ranges::all_of(page.inlays, [](const Inlay& inlay) { return inlay.file->suits_pdf_x; });
    });
    document.purpose = printer.pdf_x && suits_pdf_x ? Purpose::pdf_x : Purpose::press;
    if (printer.most_ink && inking == Inking::colour) document.most_ink = printer.most_ink.as_percent() / 100;
    if (!printer.bookmarks) document.bookmarks.clear();
    for (Page& page : document.pages) {
        if (!printer.links) page.links.clear();
    }
    std::map<std::pair<std::shared_ptr<const Image>, std::uint32_t>, std::shared_ptr<const Image>> flats;
    PictureChanger([&](const Picture& picture, const Colour& ground) {
        const auto level = [](double part) { return static_cast<std::uint8_t>(std::lround(255 * part)); };
        const Pixel under{level(ground.red), level(ground.green), level(ground.blue), 255};
        std::shared_ptr<const Image>& flat = flats[{picture.image, std::bit_cast<std::uint32_t>(under)}];
        if (!flat)
            flat =
                std::make_shared<const Image>(inking == Inking::colour ? flattened(*picture.image, under)
                                                                       : flattened_to_grey(*picture.image));
        return flat;
    }).apply(document);
    return document;
}

}  // namespace mazepress
