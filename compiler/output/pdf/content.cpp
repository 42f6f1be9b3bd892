#include "compiler/output/pdf/content.hpp"

#include <fmt/format.h>

#include <utility>

#include "compiler/output/number_text.hpp"
#include "compiler/output/pdf/path.hpp"

namespace mazepress {
namespace {

/// Writes a page's operators, leaving out those that would change nothing.
class ContentWriter {
public:
    ContentWriter(const PdfFonts& fonts, const PdfShared& shared) : fonts_(fonts), shared_(shared) {}

    PdfContent write(const Page& page) {
        out_.reserve(4096);
        // From here on the unit is the millimetre, and y runs down.
        append_numbers<7>(out_, points_per_millimetre, 0, 0, -points_per_millimetre, 0);
        append_number(out_, page.size.height * points_per_millimetre);
        out_ += "cm 1 J 1 j ";
        for (const Picture& picture : page.pictures) draw(picture);
        for (const Stroke& stroke : page.strokes) draw(stroke);
        for (const Rule& rule : page.rules) draw(rule);
        if (!page.texts.empty()) {
            out_ += "BT ";
            for (const Text& text : page.texts) draw(text);
            out_ += "ET";
        }
        return {std::move(out_), std::move(external_objects_)};
    }

private:
    void set(double& state, double value, std::string_view name) {
        if (std::exchange(state, value) == value) return;
        append_number(out_, value);
        out_.append(name) += ' ';
    }

    void paint_external(PdfRef object) {
        const std::string name = fmt::format("/X{}", external_count_++);
        external_objects_ += fmt::format("{} {}", name, pdf_ref(object));
        out_.append(name) += " Do";
    }

    void draw(const Picture& picture) {
        out_ += "q ";
        append_numbers(out_, picture.box.width(), 0, 0, -picture.box.height(), picture.box.left,
                       picture.box.bottom);
        out_ += "cm ";
        paint_external(shared_.at(picture.image.get()));
        out_ += " Q ";
    }

    void draw(const Stroke& stroke) {
        const auto [origin, scale] = stroke.placement;
        set(stroke_grey_, stroke.grey, "G");
        out_ += "q ";
        append_numbers<5>(out_, scale, 0, 0, scale);
        append_numbers(out_, origin.x, origin.y);
        out_ += "cm ";
        // Rounded up, so that a line at a printer's least width is never a hair under it.
        append_number<5>(out_, stroke.width / scale + 0.6e-5);
        out_ += "w ";
        if (const auto form = shared_.find(stroke.path.get()); form != shared_.end()) {
            paint_external(form->second);
        } else {
            append_stroked(out_, *stroke.path);
        }
        out_ += " Q ";
    }

    void draw(const Rule& rule) {
        set(stroke_grey_, rule.grey, "G");
        set(line_cap_, rule.round_ends ? 1 : 0, "J");
        set(line_width_, rule.width, "w");
        append_numbers(out_, rule.from.x, rule.from.y);
        out_ += "m ";
        append_numbers(out_, rule.to.x, rule.to.y);
        out_ += "l S ";
    }

    void draw(const Text& text) {
        set(fill_grey_, text.grey, "g");
        const Point along = text.heading * (std::ceil(text.size * 1e4) / 1e4);
        append_numbers<4>(out_, along.x, along.y, along.y, -along.x);
        append_numbers(out_, text.origin.x, text.origin.y);
        out_ += "Tm";
        bool in_array = false;
        for (const Run* run : text.line.runs) {
            const auto& [font, operands] = fonts_.encoded(run);
            if (font_ != font) {
                out_ += fmt::format("{}/F{} 1 Tf", std::exchange(in_array, false) ? "]TJ" : "", font);
                font_ = font;
            }
            if (!std::exchange(in_array, true)) out_ += '[';
            // Two strings in a row are one. A ')' that ends the operands is never an escaped one.
            const bool joins = out_.ends_with(')') && operands.starts_with('(');
            if (joins) out_.pop_back();
            out_.append(operands, joins ? 1 : 0);
        }
        out_ += in_array ? "]TJ " : " ";
    }

    const PdfFonts& fonts_;
    const PdfShared& shared_;
    std::string out_;
    std::string external_objects_;
    int external_count_ = 0;
    double stroke_grey_ = -1;
    double fill_grey_ = -1;
    double line_width_ = -1;
    double line_cap_ = 1;
    std::optional<std::size_t> font_;
};

}  // namespace

PdfContent pdf_content(const Page& page, const PdfFonts& fonts, const PdfShared& shared) {
    return ContentWriter(fonts, shared).write(page);
}

void set_pdf_form(PdfObjects& objects, PdfRef form, const Path& path) {
    std::string operators;
    operators.reserve(8 * path.steps());
    const Box box = append_stroked(operators, path).grown(1);
    objects.set_stream(form,
                       fmt::format("/Subtype/Form/Resources<<>>/BBox[{}]",
                                   numbers_text(box.left, box.top, box.right, box.bottom)),
                       operators);
}

}  // namespace mazepress
