#include "compiler/pipeline/4_layout/cover/cover.hpp"

#include "compiler/foundation/unicode/unicode.hpp"
#include "compiler/pipeline/4_layout/canvas/lettering.hpp"
#include "compiler/pipeline/4_layout/cover/faces.hpp"
#include "compiler/pipeline/4_layout/figure/legibility.hpp"
#include "compiler/pipeline/4_layout/page/pages.hpp"

namespace mazepress {
namespace {

/// Pages of mazes from near the book's start, its middle and its end.
std::vector<const Page*> samples_of(const Document& book, const Volume& volume) {
    std::vector<const Page*> pages;
    for (const std::size_t tenths : {1U, 5U, 9U}) {
        const Page* page = &book.pages[volume.places[volume.places.size() * tenths / 10].page];
        if (std::ranges::count(pages, page) == 0) pages.push_back(page);
    }
    return pages;
}

/// Letters the spine from the top down. False if the text would be too small to print.
bool letter_spine(Canvas& canvas, const CoverPanels& panels, const CoverScheme& scheme,
                  const std::vector<Phrase>& phrases) {
    constexpr double between_phrases = 3;  // In ems.
    constexpr double for_rounding = 0.1;
    constexpr double most_of_width = 0.62;
    constexpr double most_of_height = 0.9;
    const Lettering lettering{scheme.has_backdrop ? white : scheme.ink,
                              scheme.has_backdrop ? std::optional(scheme.shade) : std::nullopt};
    const double edge = lettering.outline ? outline_depth : 0;
    std::vector<Line> lines;
    double length = -between_phrases;
    Box ink;
    for (const Phrase& phrase : phrases) {
        Style type = style::title;
        type.voice = scheme.voice();
        Block block = canvas.set({single_spaced(*phrase), phrase.at}, type, unbounded);
        if (block.lines.empty()) continue;
        ink = ink.joined(lines.emplace_back(std::move(block.lines.front())).ink);
        length += reach(lines.back()) + between_phrases;
    }
    if (lines.empty()) return false;
    const double across =
        std::min(panels.spine_text_room - for_rounding, most_of_width * panels.spine.width());
    const double size =
        std::min({across / (ink.height() + 2 * edge),
                  (most_of_height * panels.spine.height() - 2 * panels.margin) / length, 30 * point});
    if (size < least_type) return false;
    double y = panels.spine.centre().y - size * length / 2;
    for (const Line& line : lines) {
        letter(canvas, line, {panels.spine.centre().x + size * ink.centre().y, y - size * reach_left(line)},
               size, lettering, {0, 1});
        y += size * (reach(line) + between_phrases);
    }
    return true;
}

/// Capitals have no tails, so they fit a narrower spine.
void draw_spine(Canvas& canvas, const CoverPanels& panels, const CoverScheme& scheme) {
    const Pack& pack = canvas.pack();
    for (std::vector<Phrase> phrases :
         {std::vector{pack.title, scheme.volume, pack.author}, {pack.title, scheme.volume}, {pack.title}}) {
        if (letter_spine(canvas, panels, scheme, phrases)) return;
        for (Phrase& phrase : phrases) phrase.value = in_capitals(*phrase);
        if (letter_spine(canvas, panels, scheme, phrases)) return;
    }
}

Message in_pixels(const Box& box) {
    const auto pixels = [](double side) { return std::ceil(side / inch * least_press_dots_per_inch - 1e-6); };
    return "size-with-pixels"_msg(in_inches(box.size()), pixels(box.width()), pixels(box.height()));
}

/// Returns true if it is the whole wrap.
bool draw_own_picture(Canvas& canvas, const CoverPanels& panels) {
    const Setting<PictureName>& name = canvas.pack().cover.value().picture;
    const Illustration& picture = canvas.pack().picture_files.at(name->file);
    const bool is_wrap = misfit(picture, panels.paper()) < misfit(picture, panels.whole_front());
    const Box box = is_wrap ? panels.paper() : panels.whole_front();
    cover_with(canvas, picture, box);
    // A wrap's spine must meet the book's.
    const double most_cut = is_wrap ? 0.01 : 0.04;
    if (const double cut = misfit(picture, box); cut > most_cut)
        canvas.report(canvas.sheet(), Concern::any,
                      {Severity::warning, name.at,
                       "cover-picture-cut"_msg(is_wrap, 100 * cut / (1 + cut),
                                               in_pixels(panels.whole_front()), in_pixels(panels.paper()))});
    return is_wrap;
}

}  // namespace

DrawnPage draw_cover(const Pack& pack, const CoverPanels& panels, const Document& book, const Volume& volume,
                     Typefaces& typefaces) {
    const CoverSettings& cover = pack.cover.value();
    const CoverScheme scheme = scheme_for(pack, volume.plan, volume.mazes);
    // A cover is in colour on any stock, and its type follows its own size.
    Canvas canvas(pack, *scheme.maze->plan.sheet, typefaces,
                  {panels.trim().size(), {panels.bleed, panels.bleed, panels.bleed, panels.bleed}});
    canvas.tint(scheme.ground);
    if (scheme.has_backdrop) cover_with(canvas, pack.picture_files.at(cover.backdrop->file), panels.paper());
    if (!cover.is_users_own()) draw_front(canvas, panels, scheme, samples_of(book, volume));
    if (cover.is_users_own() && draw_own_picture(canvas, panels)) {
        draw_lone_blurb(canvas, panels);
    } else {
        draw_back(canvas, panels, scheme, samples_of(book, volume));
        draw_spine(canvas, panels, scheme);
    }
    if (panels.barcode) canvas.add(Fill{{box_path(*panels.barcode)}, white});
    return std::move(canvas).finish();
}

}  // namespace mazepress
