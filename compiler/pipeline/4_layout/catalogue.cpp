#include "compiler/pipeline/4_layout/catalogue.hpp"

#include "compiler/pipeline/4_layout/book/binding.hpp"
#include "compiler/pipeline/4_layout/canvas/canvas.hpp"

namespace mazepress {
namespace {

constexpr Size least_tile{30, 35};
constexpr double tile_picture = 20;
constexpr Style tile_name{7.5, 7, Weight::regular, black};

void draw_tile(Canvas& canvas, const LibraryPicture& picture, const Box& tile) {
    const Box box = Box::around({tile.centre().x, tile.top + tile_picture / 2}, {tile_picture, tile_picture});
    canvas.illustrate(canvas.picture_of({.from_library = &picture}, 0, tile_picture), box);
    const Block name = canvas.set({std::string(picture.name)}, tile_name, tile.width() - 1);
    canvas.write(name, tile.left, tile.right, box.bottom + 0.5, Align::centre);
    const std::string& language = canvas.pack().language.code;
    if (language == "en") return;
    canvas.write(
        canvas.set_clipped({std::string(name_in(language, picture))}, style::small, tile.width() - 1),
        tile.left, tile.right, box.bottom + 0.5 + name.height(), Align::centre);
}

}  // namespace

Document lay_out_catalogue(const Manifest& manifest, const LibraryPictures& pictures, Typefaces& typefaces,
                           Diagnostics& diagnostics) {
    const Pack& pack = manifest.pack;
    const Sheet& sheet = manifest.sheets.front();
    const Box content = content_box(pack, sheet, 0, 1);
    const auto count = [](double room, double least) {
        return static_cast<std::size_t>(std::max(1.0, room / least));
    };
    const std::size_t across = count(content.width(), least_tile.width);
    const std::size_t down = count(content.height(), least_tile.height);
    const Size tile{content.width() / static_cast<double>(across),
                    content.height() / static_cast<double>(down)};
    Document document{"mazepress pictures", "", pack.language.code, {}, {}};
    for (std::size_t first = 0; first < pictures.size(); first += across * down) {
        Canvas canvas(pack, sheet, typefaces);
        if (std::min(tile.width, tile.height) < least_tile.width)
            canvas.fail_for_room("room-for-picture"_msg);
        for (std::size_t place = 0; place < std::min(across * down, pictures.size() - first); ++place) {
            const std::size_t row = place / across;
            const Point corner = content.top_left() + Point{tile.width * static_cast<double>(place % across),
                                                            tile.height * static_cast<double>(row)};
            draw_tile(canvas, *pictures[first + place],
                      Box::spanning(corner, corner + Point{tile.width, tile.height}));
        }
        DrawnPage drawn = std::move(canvas).finish();
        for (Finding& finding : drawn.findings) diagnostics.add(std::move(finding.diagnostic));
        document.pages.push_back(std::move(drawn.page));
    }
    return document;
}

}  // namespace mazepress
