#include "compiler/readers/pdf/survey.hpp"

#include <utility>

#include "compiler/foundation/words/words.hpp"
#include "compiler/readers/pdf/colour_finder.hpp"
#include "core/geometry/geometry.hpp"

namespace mazepress {
namespace {

/// What stands before an operator.
struct Operands {
    std::vector<double> numbers;
    std::vector<std::string> names;
};

/// Reads a file's pages in turn, and each form, pattern and picture once.
class PdfSurveyor {
public:
    explicit PdfSurveyor(ForeignPdf& found) : found_(found), source_(found.bytes), colours_(source_) {}

    void survey() {
        const PdfObject* layers = source_.entry(source_.entry(source_.catalog(), "OCProperties"), "D");
        found_.has_hidden_layers = !source_.items(source_.entry(layers, "OFF")).empty();
        for (const PdfObject* page : source_.pages()) {
            found_.pages.push_back(measured(page));
            for (const PdfObject* annotation : source_.items(source_.entry(page, "Annots")))
                note(found_.page_with_annotations, name_in(source_.entry(annotation, "Subtype")) != "Link");
            pending_.emplace_back(page, source_.inherited(page, "Resources"));
            while (!pending_.empty()) {
                const auto [drawing, resources] = pending_.back();
                pending_.pop_back();
                read_drawing(drawing, resources);
            }
        }
        if (found_.page_with_transparency) found_.suits_pdf_x = false;
    }

private:
    void note(std::optional<std::size_t>& first_page, bool is_here) const {
        if (is_here && !first_page) first_page = found_.pages.size();
    }

    ForeignPage measured(const PdfObject* page) const {
        const double scale = point * number_in(source_.entry(page, "UserUnit")).value_or(1);
        const Transform upright = Transform{{scale, 0}, {0, -scale}} * source_.turn_of(page);
        const Box shown = upright(source_.shown_box(page));
        const PdfObject* trim = source_.entry(page, "TrimBox");
        return {shown.size(),
                trim ? std::optional(upright(source_.box(trim)).moved(shown.top_left() * -1)) : std::nullopt};
    }

    void read_drawing(const PdfObject* drawing, const PdfObject* resources) {
        if (source_.entry(drawing, "Group")) found_.suits_pdf_x = false;
        for (const PdfObject* font : source_.values(source_.entry(resources, "Font"))) read_font(font);
        const std::string operators = source_.operators_of(drawing);
        if (operators.empty()) return;
        PoDoFo::PdfContentsTokenizer tokens(operators.data(), static_cast<long>(operators.size()));
        PoDoFo::EPdfContentsType type{};
        const char* keyword = nullptr;
        constexpr std::size_t most_operands = 1000;
        Operands operands;
        for (PoDoFo::PdfVariant value; tokens.ReadNext(type, keyword, value);) {
            // No operator takes more than a few dozen.
            if (operands.numbers.size() + operands.names.size() > most_operands)
                throw Problem({}, "pdf-damaged"_msg);
            if (type == PoDoFo::ePdfContentsType_Keyword) {
                read_operator(keyword, std::exchange(operands, {}), resources);
            } else if (value.IsName()) {
                operands.names.push_back(value.GetName().GetName());
            } else if (value.IsNumber() || value.IsReal()) {
                operands.numbers.push_back(value.GetReal());
            }
        }
    }

    void read_font(const PdfObject* font) {
        const std::vector<const PdfObject*> parts = source_.items(source_.entry(font, "DescendantFonts"));
        const PdfObject* descriptor = source_.entry(parts.empty() ? font : parts.front(), "FontDescriptor");
        if (name_in(source_.entry(font, "Subtype")) == "Type3" ||
            std::ranges::any_of(std::array{"FontFile", "FontFile2", "FontFile3"},
                                [&](const char* key) { return source_.entry(descriptor, key) != nullptr; }))
            return;
        const PdfObject* name = source_.entry(font, "BaseFont");
        found_.unembedded_fonts.insert(name && name->IsName() ? name->GetName().GetEscapedName() : "");
    }

    void read_operator(std::string_view keyword, const Operands& operands, const PdfObject* resources) {
        const auto is = [&](std::initializer_list<std::string_view> keywords) {
            return std::ranges::count(keywords, keyword) > 0;
        };
        const auto named = [&](const char* kind) {
            return operands.names.empty()
                       ? nullptr
                       : source_.entry(source_.entry(resources, kind), operands.names.back());
        };
        const auto names = [&](const char* name) { return std::ranges::count(operands.names, name) > 0; };
        if (is({"rg", "RG", "k", "K", "sc", "SC", "scn", "SCN"})) {
            note(found_.page_in_colour, ColourFinder::in_components(operands.numbers));
            if (operands.numbers.size() == 3) found_.suits_pdf_x = false;
            read_object(named("Pattern"), resources);
        } else if (is({"cs", "CS"})) {
            read_space(named("ColorSpace"));
            note(found_.page_in_colour, colours_.in_space(named("ColorSpace")));
        } else if (is({"ID"}) && (names("RGB") || names("DeviceRGB"))) {
            note(found_.page_in_colour, true);
            found_.suits_pdf_x = false;
        } else if (is({"sh"})) {
            read_shading(named("Shading"));
        } else if (is({"gs"})) {
            read_state(named("ExtGState"));
        } else if (is({"Do"})) {
            read_object(named("XObject"), resources);
        }
    }

    void read_space(const PdfObject* space) {
        // A palette may hold spot colours, which stand for those of a further space.
        for (const auto& [outer, inner] : {std::pair("Indexed", 1U), {"Separation", 2U}, {"DeviceN", 2U}}) {
            if (colours_.family_of(space) == outer && source_.items(space).size() > inner)
                space = source_.items(space)[inner];
        }
        const std::string family = colours_.family_of(space);
        if (!family.empty() && family != "DeviceGray" && family != "DeviceCMYK" && family != "Pattern")
            found_.suits_pdf_x = false;
    }

    void read_shading(const PdfObject* shading) {
        read_space(source_.entry(shading, "ColorSpace"));
        note(found_.page_in_colour, colours_.in_shading(shading));
    }

    void read_state(const PdfObject* state) {
        const PdfObject* mask = source_.entry(state, "SMask");
        const std::string blend = name_in(source_.entry(state, "BM"));
        note(found_.page_with_transparency,
             number_in(source_.entry(state, "ca")).value_or(1) < 1 ||
                 number_in(source_.entry(state, "CA")).value_or(1) < 1 || (mask && name_in(mask) != "None") ||
                 (!blend.empty() && blend != "Normal" && blend != "Compatible"));
    }

    /// Reads a picture, a form or a pattern, unless `object` is null or has been read already.
    void read_object(const PdfObject* object, const PdfObject* outer_resources) {
        if (!object || !seen_.insert(object).second) return;
        if (name_in(source_.entry(object, "Subtype")) == "Image") {
            read_space(source_.entry(object, "ColorSpace"));
            note(found_.page_with_transparency, source_.entry(object, "SMask") != nullptr);
            note(found_.page_in_colour, !found_.page_in_colour && colours_.in_image(*object));
        } else if (const PdfObject* shading = source_.entry(object, "Shading")) {
            read_shading(shading);
        } else {
            const PdfObject* own = source_.entry(object, "Resources");
            pending_.emplace_back(object, own ? own : outer_resources);
        }
    }

    ForeignPdf& found_;
    ParsedPdf source_;
    ColourFinder colours_;
    std::set<const PdfObject*> seen_;
    std::vector<std::pair<const PdfObject*, const PdfObject*>> pending_;  ///< Drawings, with their resources.
};

}  // namespace

ForeignPdf survey_pdf(std::string name, std::string bytes) {
    ForeignPdf found{std::move(name), std::move(bytes)};
    try {
        // A download may have stray bytes before the header, and a PDF counts its places from that.
        const std::size_t header = found.bytes.find("%PDF-");
        constexpr std::size_t most_stray_bytes = 1024;
        if (header > most_stray_bytes) throw Problem({}, "not-a-pdf"_msg);
        found.bytes.erase(0, header);
        with_podofo("pdf-damaged"_msg, [&] { PdfSurveyor(found).survey(); });
    } catch (const Problem& problem) {
        throw Problem({}, "pdf-unreadable"_msg(found.name, problem.message()));
    }
    return found;
}

}  // namespace mazepress
