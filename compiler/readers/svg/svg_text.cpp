#include "compiler/readers/svg/svg_text.hpp"

#include <utility>

#include "compiler/foundation/unicode/unicode.hpp"
#include "compiler/readers/svg/scanner.hpp"

namespace mazepress {
namespace {

/// A character, with where the `x`, `y`, `dx` and `dy` of its elements put it.
struct PlacedLetter {
    std::string text;
    const SvgStyle* style;
    std::optional<double> x{};
    std::optional<double> y{};
    std::optional<double> right{};
    std::optional<double> down{};

    bool starts_a_line() const { return x || y; }
    /// Whether it can be shaped together with the letter before it.
    bool follows_on(const PlacedLetter& last) const {
        return style == last.style && !starts_a_line() && !right && !down && style->font.letter_spacing == 0;
    }
};

class TextReader {
public:
    TextReader(Size viewport, SvgFile& file) : viewport_(viewport), file_(file) {}

    /// The letters point to styles that this reader owns.
    std::vector<PlacedLetter> letters_of(const XmlNode& text, const SvgStyle& style) {
        add(text, styles_.emplace_back(style));
        if (ends_in_a_space() && !letters_.back().style->font.keeps_spaces) letters_.pop_back();
        return std::move(letters_);
    }

private:
    bool ends_in_a_space() const { return !letters_.empty() && letters_.back().text == " "; }

    void add(const XmlNode& element, const SvgStyle& style) {
        const std::size_t first = letters_.size();
        for (const XmlNode* child : element.children) {
            file_.reading.count(1);
            if (child->tag.empty()) add_letters(child->text, style);
            if (child->tag == "textPath") file_.reading.omit_shape("svg-text-on-path"_msg);
            if ((child->tag == "tspan" || child->tag == "a") &&
                file_.properties_of(*child)["display"] != "none")
                add(*child, styles_.emplace_back(
                                restyled(style, file_.properties_of(*child), viewport_, file_.reading)));
        }
        const auto place = [&](const char* name, std::optional<double> PlacedLetter::*part, double whole) {
            const std::vector<double> lengths = parse_svg_lengths(element[name], whole, style.font.size);
            for (std::size_t at = 0; at < std::min(lengths.size(), letters_.size() - first); ++at)
                letters_[first + at].*part = (letters_[first + at].*part).value_or(lengths[at]);
        };
        place("x", &PlacedLetter::x, viewport_.width);
        place("y", &PlacedLetter::y, viewport_.height);
        place("dx", &PlacedLetter::right, viewport_.width);
        place("dy", &PlacedLetter::down, viewport_.height);
    }

    void add_letters(std::string_view text, const SvgStyle& style) {
        file_.reading.count(text.size());
        for (std::string& letter : graphemes(text)) {
            if (letter == "\n" || letter == "\t" || letter == "\r\n") letter = " ";
            if (letter == " " && !style.font.keeps_spaces && (letters_.empty() || ends_in_a_space()))
                continue;
            letters_.push_back({std::move(letter), &style});
        }
    }

    Size viewport_;
    SvgFile& file_;
    std::deque<SvgStyle> styles_;
    std::vector<PlacedLetter> letters_;
};

class LetterSetter {
public:
    LetterSetter(SvgFonts& fonts, SvgReading& reading) : fonts_(fonts), reading_(reading) {}

    std::vector<SvgLettering> set(const std::vector<PlacedLetter>& letters) && {
        for (std::size_t next = 0; next < letters.size();) {
            const PlacedLetter& first = letters[next];
            std::string text = first.text;
            for (++next; next < letters.size() && letters[next].follows_on(first); ++next)
                text += letters[next].text;
            if (first.starts_a_line()) {
                end_line();
                pen_ = {first.x.value_or(pen_.x), first.y.value_or(pen_.y)};
                line_left_ = pen_.x;
            }
            pen_ = pen_ + Point{first.right.value_or(0), first.down.value_or(0)};
            set_run(text, *first.style);
        }
        end_line();
        return std::move(runs_);
    }

private:
    void set_run(const std::string& text, const SvgStyle& style) {
        constexpr double slant_of_italics = 0.2;
        const SvgFont& font = style.font;
        Typeface* face = fonts_.face_for(font);
        if (!face) return reading_.omit_shape("svg-live-text"_msg);
        const Line line = face->shape(text, direction_of(text));
        if (line.missing != 0)
            return reading_.omit_shape("svg-character"_msg(describe_character(line.missing)));
        const Transform to_pen{
            {font.size, 0}, {font.is_italic ? -slant_of_italics * font.size : 0, font.size}, pen_};
        reading_.count(
            runs_.emplace_back(SvgLettering{outline_of(line).transformed(to_pen), style}).path.steps());
        pen_.x += line.width * font.size + font.letter_spacing;
    }

    /// Moves the line so that its anchor stands where it started.
    void end_line() {
        const std::span<SvgLettering> line =
            std::span(runs_).subspan(std::exchange(line_start_, runs_.size()));
        for (SvgLettering& run : line)
            run.path = run.path.transformed(
                Transform::moving({line.front().style.font.anchor * (line_left_ - pen_.x), 0}));
    }

    SvgFonts& fonts_;
    SvgReading& reading_;
    std::vector<SvgLettering> runs_;
    Point pen_;
    std::size_t line_start_ = 0;
    double line_left_ = 0;
};

}  // namespace

std::vector<SvgLettering> lettering_of(const XmlNode& text, const SvgStyle& style, Size viewport,
                                       SvgFile& file, SvgFonts& fonts) {
    TextReader reader(viewport, file);
    return LetterSetter(fonts, file.reading).set(reader.letters_of(text, style));
}

}  // namespace mazepress
