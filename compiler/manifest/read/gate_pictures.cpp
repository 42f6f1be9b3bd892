#include "compiler/manifest/read/gate_pictures.hpp"

#include <fmt/format.h>

#include <map>

#include "compiler/diagnostics/limits.hpp"
#include "compiler/pictures/png_file.hpp"

namespace mazepress {
namespace {

Image read_gate_picture(const Setting<GatePicture>& picture, int most_pixels, Inputs& inputs) {
    Image image = decode_png(inputs.read_bytes(picture->file, picture.at, limits::image_file_megabytes),
                             picture->file, picture.at);
    if (std::ranges::all_of(image.pixels, [](Pixel pixel) { return pixel.alpha == 0; })) {
        throw Problem(picture.at, fmt::format("the picture {} is empty", quote(picture->file)));
    }
    if (std::max(image.width, image.height) > most_pixels) return shrunk(image, most_pixels);
    return image;
}

}  // namespace

void load_gate_pictures(Manifest& manifest, Inputs& inputs, Diagnostics& diagnostics) {
    const auto for_each_picture = [&](auto visit) {
        for (Sheet& sheet : manifest.sheets) {
            for (Setting<GatePicture>* picture : {&sheet.look.start_image, &sheet.look.finish_image}) {
                if (!(*picture)->file.empty()) visit(sheet, *picture, inputs.identity_of((*picture)->file));
            }
        }
    };
    std::map<std::string, int> most_pixels;
    for_each_picture([&](const Sheet& sheet, const Setting<GatePicture>&, const std::string& file) {
        most_pixels[file] = std::max(most_pixels[file], pixels_to_print(sheet.page.picture_side()));
    });
    std::map<std::string, std::shared_ptr<const Image>> images;
    for_each_picture([&](Sheet& sheet, Setting<GatePicture>& picture, const std::string& file) {
        if (images.try_emplace(file).second) {
            diagnostics.attempt([&] {
                images[file] =
                    std::make_shared<const Image>(read_gate_picture(picture, most_pixels[file], inputs));
            });
        }
        picture = {GatePicture{picture->file, images[file]}, picture.at};
        sheet.sound &= picture->image != nullptr;
    });
}

}  // namespace mazepress
