#include <fmt/format.h>

#include "compiler/foundation/diagnostics/limits.hpp"
#include "compiler/pipeline/1_read/types/types.hpp"
#include "compiler/readers/pdf/survey.hpp"

namespace mazepress {
namespace {

// Each is in the order of its enum.
constexpr auto own_kind_names =
    std::to_array<std::string_view>({"text", "dedication", "certificate", "also_by", "progress", "blank"});
constexpr auto front_page_names =
    std::to_array<std::string_view>({"title", "copyright", "belongs_to", "instructions", "contents"});

Names own_kinds() {
    return {own_kind_names.begin(), own_kind_names.end()};
}

std::shared_ptr<const ForeignPdf> read_own_pdf(const Value& value) {
    const std::string path = value.path();
    return value.inputs.remember<ForeignPdf>("pdf " + value.inputs.identity_of(path), [&] {
        std::string bytes = value.inputs.read_bytes(path, value.at(), limits::pdf_megabytes);
        try {
            return survey_pdf(value.text(), std::move(bytes));
        } catch (const Problem& problem) {
            throw Problem(value.at(), problem.message());
        }
    });
}

void read_page_kind(const Value& value, OwnPage& page, const Names& other_names) {
    Names names = other_names;
    names.insert(names.end(), own_kind_names.begin(), own_kind_names.end());
    const Message expected = "a-kind-of-page"_msg(names);
    const std::string typed = canonical(value.word(expected));
    page.at = value.at();
    if (const std::optional<std::size_t> kind = place_among(own_kind_names, typed)) {
        page.kind = static_cast<OwnKind>(*kind);
    } else if (typed.ends_with(".pdf")) {
        page.kind = OwnKind::pdf;
        page.pdf = read_own_pdf(value);
    } else if (std::ranges::any_of(image_type().form.input().files,
                                   [&](std::string_view ending) { return typed.ends_with(ending); })) {
        page.kind = OwnKind::picture;
    } else if (has_part(typed, ".")) {
        value.refuse(expected, "export-as-pdf"_msg);
    } else {
        value.refuse(expected, near_miss(typed, names));
    }
}

Type<std::string> qr_type() {
    return {text_type().form, [](const Value& value) {
                constexpr std::size_t most_bytes = 500;
                std::string address(trimmed(value.text()));
                if (address.size() > most_bytes) throw Problem(value.at(), "qr-too-long"_msg(most_bytes));
                return address;
            }};
}

void check_own_page(const OwnPage& page) {
    const Position extra = page.text.at.or_else(page.picture.at).or_else(page.qr.at);
    if (extra && (page.kind == OwnKind::pdf || page.kind == OwnKind::picture))
        throw Problem(extra, "text-over-file-page"_msg);
    const bool needs_text =
        page.kind == OwnKind::dedication || page.kind == OwnKind::also_by ||
        (page.kind == OwnKind::text && page.title->empty() && !*page.picture && page.qr->empty());
    if (!needs_text || !page.text->empty()) return;
    const std::string_view kind = own_kind_names.at(static_cast<std::size_t>(page.kind));
    throw Problem(page.at, "page-without-text"_msg(kind));
}

OwnPage read_own_page(const Value& value, const Names& other_names) {
    OwnPage page{value.at()};
    std::string file;
    const auto read_kind = [&](const Value& kind) {
        read_page_kind(kind, page, other_names);
        if (page.kind == OwnKind::picture) file = kind.path();
    };
    if (!value.is_map()) {
        read_kind(value);
    } else if (!value.diagnostics.attempt([&] {
                   value.read_fields({{"page", read_kind},
                                      field("title", page.title, text_type()),
                                      field("text", page.text, text_type()),
                                      field("picture", page.picture, image_type()),
                                      field("qr", page.qr, qr_type())});
               })) {
        return page;
    }
    check_own_page(page);
    if (!file.empty()) page.picture = {{file}, page.at};
    return page;
}

/// A built-in page may be written either way too.
FrontEntry read_front_entry(const Value& value) {
    const bool is_lone_page =
        value.is_map() && value.node.items.size() == 2 && canonical(value.node.items.front()->text) == "page";
    const std::optional<std::size_t> built_in = place_among(
        front_page_names, canonical(is_lone_page ? value.node.items.back()->text : value.node.text));
    if (built_in) return {static_cast<FrontPage>(*built_in)};
    return {FrontPage::own,
            read_own_page(
                value, value.is_map() ? Names{} : Names(front_page_names.begin(), front_page_names.end()))};
}

Input page_kind_input() {
    Input input{Widget::choice,
                {{"text"},
                 {"dedication"},
                 {"certificate"},
                 {"also_by", "Also by the author"},
                 {"progress", "Progress chart"},
                 {"blank"}}};
    input.files = image_type().form.input().files;
    input.files.emplace_back(".pdf");
    return input;
}

template <class Entry>
Type<std::vector<Setting<Entry>>> matter_type(Type<Entry> entry, const Names& built_in) {
    const auto list = list_type(entry, fmt::format("a list of {}; or `none`", entry.form.description));
    const auto input = [built_in] {
        return Input{
            .widget = Widget::pages,
            .choices = choices_of(built_in),
            .files = {".pdf"},
            .fields = {{.name = "page", .label = "Kind of page, or a file", .whole = page_kind_input},
                       {"title"},
                       {"text", "", Widget::paragraphs},
                       {.name = "picture", .whole = [] { return image_type().form.input(); }},
                       {"qr", "Address for a QR code"}}};
    };
    return {{list.form.description,
             schema::any_of({list.form.schema, schema::one_word_of({"none"}), schema::empty_list()}), input},
            [=](const Value& value) {
                const bool none =
                    value.is_list() ? value.node.items.empty() : canonical(value.node.text) == "none";
                return none ? std::vector<Setting<Entry>>{} : list.read(value);
            }};
}

}  // namespace

Type<OwnPage> own_page_type() {
    const Schema kind = schema::any_of({schema::one_word_of(own_kinds()), schema::matching(".*[.].*")});
    return {{"[`{page, title, text, picture, qr}`](books.md#your-own-pages)",
             schema::map_of({{"page", kind},
                             {"title", schema::text()},
                             {"text", schema::text()},
                             {"picture", schema::text()},
                             {"qr", schema::text()}})},
            [](const Value& value) { return read_own_page(value, {}); }};
}

Type<std::vector<Setting<FrontEntry>>> front_matter_type() {
    const Names names(front_page_names.begin(), front_page_names.end());
    const Form own = own_page_type().form;
    const Schema word = schema::one_word_of(names);
    const Type<FrontEntry> entry{
        {listed(names, "or", "`") + ", or " + own.description,
         schema::any_of({word, schema::map_of({{"page", word}}), schema::one_word_of(own_kinds()),
                         schema::matching(".*[.].*"), own.schema})},
        read_front_entry};
    const auto list = matter_type(entry, names);
    return {list.form, [=](const Value& value) {
                std::vector<Setting<FrontEntry>> pages = list.read(value);
                std::set<FrontPage> seen;
                for (const Setting<FrontEntry>& one : pages) {
                    if (!one->own && !seen.insert(one->page).second)
                        throw Problem(one.at, "front-page-twice"_msg);
                }
                return pages;
            }};
}

Type<std::vector<Setting<OwnPage>>> back_matter_type() {
    Type<OwnPage> entry = own_page_type();
    entry.form.schema =
        schema::any_of({schema::one_word_of(own_kinds()), schema::matching(".*[.].*"), entry.form.schema});
    return matter_type(entry, {});
}

}  // namespace mazepress
