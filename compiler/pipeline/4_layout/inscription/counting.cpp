// The diagrams of things to count: pictures, spots, counters, blocks, money and shaded parts.
#include <algorithm>
#include <array>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "compiler/foundation/words/words.hpp"
#include "compiler/pipeline/4_layout/canvas/shapes.hpp"
#include "compiler/pipeline/4_layout/inscription/sketcher.hpp"
#include "core/art/artwork.hpp"

namespace mazepress {
namespace {

/// One of a box's equal parts.
Box share_of_box(const Box& box, int columns, int rows, int column, int row) {
    const Size size{box.width() / columns, box.height() / rows};
    const Point corner = box.top_left() + Point{column * size.width, row * size.height};
    return Box::spanning(corner, corner + Point{size.width, size.height});
}

void add_ruled_box(Path& path, const Box& box, int columns, int rows) {
    add_polygon(path, corners_of(box));
    for (int column = 1; column < columns; ++column) {
        const double x = share_of_box(box, columns, 1, column, 0).left;
        add_polyline(path, {{x, box.top}, {x, box.bottom}});
    }
    for (int row = 1; row < rows; ++row) {
        const double y = share_of_box(box, 1, rows, 0, row).top;
        add_polyline(path, {{box.left, y}, {box.right, y}});
    }
}

Path slice(double from, double turns, double radius) {
    Path path;
    path.move_to({});
    path.line_to(direction(from) * radius);
    path.arc_by(turns);
    return path;
}

}  // namespace

void Sketcher::draw_picture(const std::string& name, const Box& box) {
    canvas_.illustrate(canvas_.scene_picture_of(picture_called(name), box.height()), box);
}

void Sketcher::draw_rows(const Diagram& rows, const Box& box) {
    const int columns = std::ranges::max(rows.numbers);
    for (std::size_t row = 0; row < rows.numbers.size(); ++row) {
        for (int column = 0; column < rows.numbers[row]; ++column) {
            const Box place = share_of_box(box, columns, static_cast<int>(rows.numbers.size()), column,
                                           static_cast<int>(row));
            draw_picture(rows.texts[row], place.grown(-0.06 * place.width()));
        }
    }
}

void Sketcher::draw_die(int spots, const Box& box) {
    static constexpr std::array<std::string_view, 6> names{"die 1", "die 2", "die 3",
                                                           "die 4", "die 5", "die 6"};
    const double side = box.width();
    stamp(names.at(static_cast<std::size_t>(spots - 1)), box.size(), box.centre(), [&] {
        outlined(box_path(Box::around({}, box.size()), 0.17 * side), white);
        constexpr std::array<Point, 3> pairs{{{1, -1}, {1, 1}, {1, 0}}};
        for (const Point pair : std::span(pairs).first(static_cast<std::size_t>(spots / 2))) {
            for (const double way : {1, -1}) canvas_.disc(pair * (way * 0.255 * side), 0.19 * side);
        }
        if (spots % 2 == 1) canvas_.disc({}, 0.19 * side);
    });
}

void Sketcher::draw_ten_frame(const Diagram& frame, const Box& room) {
    // Two frames must not look like one.
    const Box box = room.inset(0.03 * room.width(), 0.03 * room.height());
    stamp("ten frame", box.size(), box.centre(), [&] {
        Path lines;
        add_ruled_box(lines, Box::around({}, box.size()), 5, 2);
        canvas_.stroke(kept(std::move(lines)), {}, outline, black);
    });
    const bool is_paired = frame.numbers.back() == 1;
    const Colour counter = canvas_.colours().route.value_or(Colour::grey(0.2));
    for (int laid = 0; laid < frame.numbers.front(); ++laid) {
        const Box place = is_paired ? share_of_box(box, 5, 2, laid / 2, laid % 2)
                                    : share_of_box(box, 5, 2, laid % 5, laid / 5);
        canvas_.disc(place.centre(), 0.68 * place.width(), counter);
    }
}

/// The tens stand as rods, and the ones in columns of five after them.
void Sketcher::draw_blocks(int number, const Box& box) {
    const double cube = box.height() / 10;
    const double pitch = 1.4 * cube;
    const int tens = number / 10;
    const int columns = tens + (number % 10 + 4) / 5;
    const double left = box.centre().x - (columns * pitch + 0.1 * cube) / 2;
    Path blocks;
    for (int rod = 0; rod < tens; ++rod)
        add_ruled_box(blocks, {left + rod * pitch, box.top, left + rod * pitch + cube, box.bottom}, 1, 10);
    for (int one = 0; one < number % 10; ++one) {
        const int column = tens + one / 5;
        const Point corner{left + column * pitch + cube / 2, box.bottom - cube - one % 5 * pitch};
        add_ruled_box(blocks, Box::spanning(corner, corner + Point{cube, cube}), 1, 1);
    }
    outlined(kept(std::move(blocks)), pale_tint(), thinnest_line);
}

/// Plain tokens that bear only their value.
void Sketcher::draw_money(const Diagram& money, const Box& box) {
    const bool is_a_coin = money.kind == Diagram::Kind::coin;
    const double rim = std::max(0.55, 0.06 * box.height());
    stamp(is_a_coin ? "coin" : "note", box.size(), box.centre(), [&] {
        for (const double inset : {0.0, rim}) {
            const Box edge = Box::around({}, box.size()).grown(-inset);
            const Colour inside =
                is_a_coin || canvas_.inking() != Inking::colour ? pale_tint() : Colour{0.8, 0.93, 0.8};
            const auto disc = std::make_shared<Path>();
            add_disc(*disc, {}, edge.height());
            outlined(is_a_coin ? disc : box_path(edge, 0.4),
                     inset > 0 && canvas_.inking() != Inking::colour ? white : inside,
                     inset > 0 ? thinnest_line : outline);
        }
    });
    const auto size_for = [&](const std::string& text) {
        return std::min(0.4 * box.height(),
                        0.78 * (box.width() - 2 * rim) / canvas_.shaped({text}, Weight::bold).width);
    };
    const std::string& value = money.texts.front();
    const Names words = split(value, ' ');
    if (size_for(value) >= least_type || words.size() != 2)
        return write(value, box.centre(), std::max(least_type, size_for(value)), Weight::bold);
    // A value such as R$ 0,25 takes two lines.
    const std::string top(words.front());
    const std::string bottom(words.back());
    const double size = std::max(least_type, 0.85 * std::min(size_for(top), size_for(bottom)));
    write(top, box.centre() - Point{0, 0.55 * size}, size, Weight::bold);
    write(bottom, box.centre() + Point{0, 0.45 * size}, size, Weight::bold);
}

void Sketcher::draw_share(const Diagram& share, const Box& box) {
    const int shaded = share.numbers.front();
    const int parts = share.numbers.back();
    Path shading;
    Path lines;
    if (share.kind == Diagram::Kind::pie) {
        const double radius = box.height() / 2;
        if (shaded > 0) shading.append(slice(0, 1.0 * shaded / parts, radius), {box.centre()});
        add_disc(lines, box.centre(), box.height());
        for (int part = 0; parts > 1 && part < parts; ++part)
            add_polyline(lines, {box.centre(), box.centre() + direction(1.0 * part / parts) * radius});
    } else {
        const int rows = parts > 6 && parts % 2 == 0 ? 2 : 1;
        const int columns = parts / rows;
        for (int part = 0; part < shaded; ++part)
            add_polygon(shading,
                        corners_of(share_of_box(box, columns, rows, part % columns, part / columns)));
        add_ruled_box(lines, box, columns, rows);
    }
    if (shaded > 0) canvas_.add(Fill{{kept(std::move(shading))}, mixed(strong_tint(), white, 0.25)});
    canvas_.stroke(kept(std::move(lines)), {}, outline, black);
}

}  // namespace mazepress
