#include <fmt/format.h>

#include <map>

#include "compiler/pipeline/6_write/number_text.hpp"
#include "compiler/pipeline/6_write/pdf/podofo.hpp"
#include "compiler/readers/pdf/parsed_pdf.hpp"

namespace mazepress {
namespace {

/// In a stream or a typed dictionary, these keys lead to files, data or actions, and draw nothing.
constexpr auto dropped_keys =
    std::to_array<std::string_view>({"AF", "Metadata", "PieceInfo", "AA", "A", "Ref", "OPI", "PS", "F"});
/// Objects of these types draw nothing, and a link back to a page would bring the whole file along.
constexpr auto dropped_types = std::to_array<std::string_view>(
    {"Page", "Pages", "Catalog", "Annot", "Action", "Filespec", "EmbeddedFile"});

/// Gives foreign objects numbers of ours, and copies all that they refer to.
class ObjectCopier {
public:
    ObjectCopier(const ParsedPdf& source, PdfObjects& objects) : source_(source), objects_(objects) {}

    /// Copies every object that the value refers to, and returns the value in PDF syntax with our numbers.
    std::string copy(const PdfObject& value) {
        std::string syntax = renumbered(value);
        while (!pending_.empty()) {
            const PdfObject& next = *pending_.back();
            pending_.pop_back();
            objects_.set(numbers_.at(&next), next.HasStream() ? with_stream(next) : renumbered(next));
        }
        return syntax;
    }

private:
    std::string with_stream(const PdfObject& object) {
        const std::string data = stored_stream(object);
        PdfObject dictionary(object.GetDictionary());
        dictionary.GetDictionary().AddKey("Length", PdfObject(static_cast<PoDoFo::pdf_int64>(data.size())));
        return fmt::format("{}stream\n{}\nendstream", renumbered(dictionary), data);
    }

    /// The value in PDF syntax with our numbers. It is safe to recurse, as the parser limits nesting.
    std::string renumbered(const PdfObject& value) {
        std::string syntax;
        if (value.IsReference()) return reference_to(source_.resolved(&value));
        if (value.IsArray()) {
            for (const PdfObject& item : value.GetArray()) syntax.append(renumbered(item)) += ' ';
            return "[" + syntax + "]";
        }
        if (draws_nothing(&value)) return "null";
        if (value.IsDictionary()) {
            // In any other dictionary, these may be the names of fonts.
            const bool is_typed = source_.entry(&value, "Length") ||
                                  !name_in(source_.entry(&value, "Type")).empty() ||
                                  !name_in(source_.entry(&value, "Subtype")).empty();
            for (const auto& [key, item] : value.GetDictionary().GetKeys()) {
                if (is_typed && std::ranges::count(dropped_keys, key.GetName()) > 0) continue;
                syntax += fmt::format("/{} {}", key.GetEscapedName(), renumbered(*item));
            }
            return "<<" + syntax + ">>";
        }
        // PoDoFo would round a Type 3 font's matrix to six places.
        if (value.IsReal()) return fmt::format("{:.10f}", value.GetReal());
        value.ToString(syntax, PoDoFo::ePdfWriteMode_Clean);
        return syntax;
    }

    bool draws_nothing(const PdfObject* object) const {
        return std::ranges::count(dropped_types, name_in(source_.entry(object, "Type"))) > 0 ||
               name_in(source_.entry(object, "S")) == "JavaScript" ||
               name_in(source_.entry(object, "S")) == "Launch";
    }

    std::string reference_to(const PdfObject* target) {
        if (!target || draws_nothing(target)) return "null";
        if (!numbers_.contains(target)) {
            numbers_[target] = objects_.reserve();
            pending_.push_back(target);
        }
        return pdf_ref(numbers_[target]);
    }

    const ParsedPdf& source_;
    PdfObjects& objects_;
    std::map<const PdfObject*, PdfRef> numbers_;
    std::vector<const PdfObject*> pending_;
};

}  // namespace

std::vector<CopiedPage> copy_pdf_pages(const ForeignPdf& file, PdfObjects& objects) {
    return with_podofo("pdf-cannot-be-copied"_msg(file.name), [&] {
        ParsedPdf source(file.bytes);
        ObjectCopier copier(source, objects);
        std::vector<CopiedPage> copies;
        for (const PdfObject* page : source.pages()) {
            const Box box = source.shown_box(page);
            const Transform turn = source.turn_of(page);
            const Box turned = turn(box);
            const PdfObject* resources = source.inherited(page, "Resources");
            std::string entries = fmt::format("/Subtype/Form/BBox[{}]/Matrix[{}]/Resources {}",
                                              numbers_text(box.left, box.top, box.right, box.bottom),
                                              numbers_text(turn.across.x, turn.across.y, turn.down.x,
                                                           turn.down.y, -turned.left, -turned.top),
                                              resources ? copier.copy(*resources) : "<<>>");
            if (const PdfObject* group = source.entry(page, "Group"))
                entries += "/Group " + copier.copy(*group);
            copies.push_back({objects.add_stream(entries, source.operators_of(page)), turned.size()});
        }
        return copies;
    });
}

}  // namespace mazepress
