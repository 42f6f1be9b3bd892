#include "compiler/pipeline/2_expand/frozen/outlines.hpp"

#include "compiler/foundation/unicode/unicode.hpp"
#include "compiler/foundation/words/blanks.hpp"
#include "compiler/model/plan/failures.hpp"
#include "core/outline/silhouette.hpp"

namespace mazepress {
namespace {

/// Several letters stand on a bar, so that they make one piece.
Path joined_letters(const Line& line, std::size_t letters) {
    Path path = outline_of(line);
    const Box bar{line.ink.left, -0.02, line.ink.right, 0.14};
    // Twice round, so that a letter wound the other way cannot cancel it where they overlap.
    for (int lap = 0; lap < 2 && letters > 1; ++lap) add_polyline(path, corners_of(bar));
    return path;
}

/// Spaces the letters evenly by their ink. A script that runs from the right may join its letters, so it is
/// left as it is set.
Path spaced_letters(const std::string& text, Typeface& face) {
    constexpr double gap = 0.14;
    const std::vector<std::string> letters = graphemes(text);
    const double boldening = letters.size() > 1 ? 0.04 : 0;
    if (has_right_to_left(text)) return outline_of(face.shape(text, direction_of(text)));
    Path path;
    double x = 0;
    for (const std::string& letter : letters) {
        const Line line = face.shape(letter, Direction::left_to_right);
        // A word is small, so it is drawn twice: a route needs strokes of two cells.
        for (const double shift : {0.0, boldening})
            path.append(outline_of(line), {{x + shift - line.ink.left, 0}});
        x += line.ink.width() + boldening + (letter == " " ? 2 * gap : gap);
    }
    return path;
}

std::string text_for(const Setting<Outline>& outline, const Pupil* pupil) {
    if (pupil)
        return single_spaced(
            fill_in(fill_in(outline->text, {{"initial", initial_of(pupil->name)}}), names_of(*pupil)));
    if (has_blank(outline->text, "initial") || has_blank(outline->text, "name"))
        throw initial_without_roster(outline.at);
    return single_spaced(outline->text);
}

Silhouette silhouette_of_text(const std::string& text, Letters letters, Typeface& face, Position written_at,
                              const Pupil* pupil) {
    const Line line = face.shape(text, direction_of(text));
    if (line.missing != 0) throw missing_character(line.missing, pupil ? pupil->at : written_at);
    std::optional<Silhouette> silhouette =
        Silhouette::of(fill(letters == Letters::apart ? spaced_letters(text, face)
                                                      : joined_letters(line, graphemes(text).size())));
    if (!silhouette) throw nothing_to_draw(written_at, text);
    return std::move(*silhouette);
}

Silhouette silhouette_of_path(const Outline& outline) {
    constexpr int line_art_pixels = 512;
    return Silhouette::of(outline.path_is_line_art ? filled_to_contour(fill(*outline.path, line_art_pixels))
                                                   : fill(*outline.path))
        .value();
}

}  // namespace

std::shared_ptr<const Outline> Outlines::resolve(const Setting<Outline>& outline, Edging edge,
                                                 const PlannedMaze& maze, Letters letters) {
    const Pupil* pupil = maze.pupil;
    const bool is_text = !outline->text.empty();
    if (!outline->is_some()) return nullptr;
    const std::string text = is_text ? text_for(outline, pupil) : "";
    Typeface& face = typefaces_.letters(*maze.letter_font, *maze.sheet);
    const void* origin = outline->silhouette.get();
    if (outline->path) origin = outline->path.get();
    if (is_text) origin = &face;
    std::shared_ptr<const Outline>& shared = made_[{origin, outline->name + text, edge, letters}];
    if (shared) return shared;

    Outline made{outline->name, outline->silhouette, text};
    if (!made.silhouette) {
        made.silhouette = std::make_shared<const Silhouette>(
            is_text ? silhouette_of_text(text, letters, face, outline.at, pupil)
                    : silhouette_of_path(*outline));
    }
    if (edge == Edging::smooth) made.contours = trace_contours(*made.silhouette);
    if (edge == Edging::smooth && made.contours.empty())
        throw outline_has_no_contour(outline.at, made.name + text);
    return shared = std::make_shared<const Outline>(std::move(made));
}

}  // namespace mazepress
