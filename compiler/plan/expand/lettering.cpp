#include "compiler/plan/expand/lettering.hpp"

#include <fmt/format.h>

#include "compiler/unicode/unicode.hpp"
#include "compiler/words/blanks.hpp"
#include "compiler/words/words.hpp"

namespace mazepress {
namespace {

/// Several letters stand on a bar, so that they make one piece.
Path joined_letters(const Line& line, std::size_t letters) {
    Path path = outline_of(line);
    const Box bar{line.ink.left, -0.02, line.ink.right, 0.14};
    // Twice round, so that a letter wound the other way cannot cancel it where they overlap.
    for (int lap = 0; lap < 2 && letters > 1; ++lap) {
        path.move_to(bar.top_left());
        for (const Point corner :
             {Point{bar.right, bar.top}, bar.bottom_right(), Point{bar.left, bar.bottom}}) {
            path.line_to(corner);
        }
    }
    return path;
}

}  // namespace

std::shared_ptr<const Outline> Lettering::resolve(const Setting<Outline>& outline, const Sheet& sheet,
                                                  const Pupil* pupil) {
    if (outline->text.empty()) {
        if (!outline->silhouette) return nullptr;
        std::shared_ptr<const Outline>& shared = pictures_[{outline->silhouette.get(), outline->name}];
        return shared ? shared : shared = std::make_shared<const Outline>(*outline);
    }
    if (!pupil && (has_blank(outline->text, "initial") || has_blank(outline->text, "name"))) {
        throw Problem(outline.at, "this outline is a pupil's initial, and the sheet has no roster",
                      "add 'roster', or write '{text: A}'");
    }
    const std::string text = single_spaced(
        pupil ? fill_in(outline->text, {{"initial", initial_of(pupil->name)}, {"name", pupil->name}})
              : outline->text);
    Typeface& face = typefaces_.headings(sheet);
    std::shared_ptr<const Outline>& shared = texts_[{&face, text}];
    if (shared) return shared;

    const Line line = face.shape(text, direction_of(text));
    if (line.missing != 0) throw missing_character(line.missing, pupil ? pupil->at : outline.at);
    std::optional<Silhouette> silhouette = Silhouette::of(fill(joined_letters(line, graphemes(text).size())));
    if (!silhouette) {
        throw Problem(outline.at, fmt::format("the outline {} has nothing to draw", quote(text)));
    }
    return shared = std::make_shared<const Outline>(
               Outline{"", std::make_shared<const Silhouette>(std::move(*silhouette)), text});
}

}  // namespace mazepress
