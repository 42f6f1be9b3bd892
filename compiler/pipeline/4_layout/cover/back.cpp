#include <ranges>

#include "compiler/pipeline/4_layout/canvas/lettering.hpp"
#include "compiler/pipeline/4_layout/canvas/prose.hpp"
#include "compiler/pipeline/4_layout/canvas/stack.hpp"
#include "compiler/pipeline/4_layout/cover/faces.hpp"
#include "compiler/readers/illustration/press_ink.hpp"

namespace mazepress {
namespace {

// These are shares of the cover's unit.
constexpr double back_margin = 0.08;
constexpr double foot_margin = 0.06;
constexpr double foot_height = 0.15;
constexpr double over_the_barcode = 0.03;
constexpr double between_parts = 0.02;
constexpr double back_title_type = 0.075;
constexpr double blurb_type = 0.029;
constexpr double blurb_border = 0.045;
constexpr double parade_side = 0.16;
// These are shares of the height above the barcode.
constexpr double title_depth = 0.1;
constexpr double deepest_blurb = 0.56;

/// The barcode's box or, if there is none, one of no width in its row.
Box foot_of(const CoverPanels& panels) {
    const Box inner = panels.back.grown(-foot_margin * panels.unit());
    return panels.barcode.value_or(
        Box{inner.right, inner.bottom - foot_height * panels.unit(), inner.right, inner.bottom});
}

/// The part of the back that is above the barcode.
Box area_of_back(const CoverPanels& panels) {
    Box area = panels.back.grown(-std::max(panels.margin + 1, back_margin * panels.unit()));
    area.bottom = foot_of(panels).top - over_the_barcode * panels.unit();
    return area;
}

/// With no `ink`, the blurb is black on a white card.
void add_blurb(Canvas& canvas, Stack& stack, double unit, double most_height,
               const std::optional<Colour>& ink) {
    const Phrase& blurb = canvas.pack().cover.value().blurb;
    if (blurb->empty()) return;
    const double border = ink ? 0 : blurb_border * unit;
    const Style style{
        std::max(10.0, blurb_type * unit / point), 8, Weight::regular, ink.value_or(black), {.even = false}};
    const Prose prose(canvas, blurb, style, {stack.width() - 2 * border, most_height - 2 * border},
                      "shorten-the-blurb"_msg);
    stack.drawing(prose.height() + 2 * border, [&canvas, prose, border](const Box& box) {
        if (border > 0) canvas.add(Fill{{box_path(box, border)}, white});
        prose.draw(canvas, box.grown(-border), canvas.leading_side());
    });
}

void add_samples(Canvas& canvas, Stack& stack, const CoverScheme& scheme,
                 const std::vector<const Page*>& samples) {
    constexpr double pitch = 1.08;
    constexpr double tilt = 0.011;
    const Size page = samples.front()->size;
    const auto count = static_cast<double>(samples.size());
    const double scale = scale_to_fit({pitch * std::max(count, 2.0) * page.width, 1.15 * page.height},
                                      {stack.width(), stack.room_left()});
    stack.drawing(1.1 * scale * page.height, [=, &canvas, &scheme](const Box& row) {
        for (std::size_t index = 0; index < samples.size(); ++index) {
            const double place = (static_cast<double>(index) - (count - 1) / 2) *
                                 (canvas.leading_side() == Align::left ? 1 : -1);
            const Point centre = row.centre() + Point{place * pitch * scale * page.width, 0};
            draw_tilted(canvas, centre, scheme.is_playful ? place * tilt : 0, [&] {
                draw_sample(canvas, *samples[index],
                            Box::around(centre, {scale * page.width, scale * page.height}), scheme.shade);
            });
        }
    });
}

/// A page of a black book is shown as it will be printed, though the cover is in colour.
std::shared_ptr<const Drawing> with_grey_pictures(Drawing drawing) {
    for (Item& item : drawing.items) {
        if (auto* picture = std::get_if<Picture>(&item))
            picture->image = std::make_shared<const Bitmap>(flattened_to_grey(*picture->image));
        if (auto* clip = std::get_if<Clip>(&item)) clip->drawing = with_grey_pictures(*clip->drawing);
        if (auto* group = std::get_if<Group>(&item)) group->drawing = with_grey_pictures(*group->drawing);
    }
    return std::make_shared<const Drawing>(std::move(drawing));
}

/// Stands the cast in a row along the foot, from the outer edge towards the barcode.
void draw_cast_in_a_row(Canvas& canvas, const CoverPanels& panels, const CoverScheme& scheme) {
    const Box barcode = foot_of(panels);
    const double side = std::min(barcode.height(), parade_side * panels.unit());
    const bool starts_left = barcode.centre().x > panels.back.centre().x;
    const Box area = area_of_back(panels);
    const double room = starts_left ? barcode.left - area.left : area.right - barcode.right;
    double along = 0;
    for (const auto& name : std::views::reverse(scheme.cast)) {
        if (along + 1.1 * side > room) return;
        const Point centre{starts_left ? area.left + along + side / 2 : area.right - along - side / 2,
                           barcode.centre().y - 0.1 * side};
        canvas.illustrate(canvas.scene_picture_of(*name, side), Box::around(centre, {side, side}),
                          starts_left ? Facing::right : Facing::left);
        along += 1.15 * side;
    }
}

}  // namespace

void draw_sample(Canvas& canvas, const Page& page, const Box& box, const Colour& edge) {
    constexpr double least_line = 0.18;
    const double scale = box.width() / page.size.width;
    canvas.add(Fill{{box_path(box.grown(0.6))}, edge});
    canvas.add(Fill{{box_path(box)}, page.ground});
    const auto drawing =
        for_a_press(canvas.pack().prints_black_only() ? with_grey_pictures(page.drawing)
                                                      : std::make_shared<const Drawing>(page.drawing),
                    least_line / scale, Inking::colour);
    canvas.clipped(box, [&] { canvas.add(Group{drawing, {{scale, 0}, {0, scale}, box.top_left()}}); });
    canvas.credit(page.notice);
}

void draw_back(Canvas& canvas, const CoverPanels& panels, const CoverScheme& scheme,
               const std::vector<const Page*>& samples) {
    const double unit = panels.unit();
    const Box area = area_of_back(panels);
    const Pack& pack = canvas.pack();
    const Lettering heading{
        .colour = scheme.accent,
        .outline = scheme.outlines_its_words() ? std::optional(scheme.shade) : std::nullopt,
        .voice = scheme.voice()};
    if (scheme.is_playful && !scheme.has_backdrop && !pack.cover.value().is_users_own())
        paint_faint_maze(canvas, panels.whole_back(), scheme, unit);
    Stack stack(canvas, area);
    stack.stretch(0.5);
    stack.drawing(title_depth * area.height(), [&](const Box& box) {
        letter_to_fill(canvas, pack.title, box, back_title_type * unit, heading);
    });
    stack.stretch(0.6);
    stack.space(between_parts * unit);
    add_blurb(canvas, stack, unit, deepest_blurb * area.height(),
              scheme.outlines_its_words() ? std::nullopt : std::optional(scheme.ink));
    stack.stretch(1);
    stack.space(between_parts * unit);
    add_samples(canvas, stack, scheme, samples);
    stack.stretch(1);
    stack.draw("room-for-back-cover"_msg);
    if (scheme.is_playful) draw_cast_in_a_row(canvas, panels, scheme);
}

void draw_lone_blurb(Canvas& canvas, const CoverPanels& panels) {
    const Box area = area_of_back(panels);
    Stack stack(canvas, area);
    stack.stretch(1);
    add_blurb(canvas, stack, panels.unit(), area.height(), std::nullopt);
    stack.stretch(2);
    stack.draw("room-for-back-cover"_msg);
}

}  // namespace mazepress
