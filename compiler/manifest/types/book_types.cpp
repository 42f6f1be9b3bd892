#include <fmt/format.h>

#include "compiler/manifest/types/types.hpp"

namespace mazepress {
namespace {

using FieldReader = std::function<void(const Value&)>;

template <class Field, class Result>
FieldReader into(Field& field, Type<Result> type) {
    return [&field, read = std::move(type.read)](const Value& value) { field = read(value); };
}

void read_fields(const Value& map, const std::map<std::string_view, FieldReader>& fields) {
    Names names;
    for (const auto& field : fields) names.push_back(field.first);
    map.for_each_field(names, [&](std::string_view name, const Value& value) { fields.at(name)(value); });
}

template <class Figure>
Type<ByStock<Figure>> by_stock(Type<Figure> type) {
    return {
        {}, [=](const Value& value) {
            ByStock<Figure> figures;
            read_fields(value, {{"white", into(figures.white, type)}, {"cream", into(figures.cream, type)}});
            return figures;
        }};
}

Printer read_printer(const Value& root) {
    const Type<double> length = length_type(0, 1000);
    const Type<int> count = whole_type(1, 10000);
    const Type<Size> size{{}, [](const Value& value) { return paper_type().read(value).size; }};
    Printer printer;
    const auto read_bands = [&](const Value& bands) {
        for (const Entry& band : entries_of(bands.node, bands.diagnostics)) {
            printer.inside_margins[static_cast<std::size_t>(count.read(bands.inner(*band.key)))] =
                length.read(bands.inner(*band.value));
        }
    };
    const auto read_trims = [&](const Value& groups) {
        for (const Value& group : groups.items()) {
            std::vector<Setting<Size>> sizes;
            ByStock<int> most;
            read_fields(group, {{"sizes", into(sizes, list_type(size, ""))},
                                {"white", into(most.white, count)},
                                {"cream", into(most.cream, count)}});
            for (const Setting<Size>& one : sizes) printer.trims.push_back({*one, most});
        }
    };
    read_fields(root, {{"name", into(printer.name, text_type())},
                       {"margin", into(printer.margin, length)},
                       {"inside_margins", read_bands},
                       {"least_pages", into(printer.least_pages, count)},
                       {"most_pages", into(printer.most_pages, by_stock(count))},
                       {"trims", read_trims},
                       {"smallest_trim", into(printer.smallest_trim, size)},
                       {"largest_trim", into(printer.largest_trim, size)},
                       {"least_text", into(printer.least_text, length)},
                       {"least_line", into(printer.least_line, length)},
                       {"least_tint", into(printer.least_tint, share_type())},
                       {"most_blank_pages_in_a_row", into(printer.most_blank_pages_in_a_row, count)},
                       {"blank_last_page", into(printer.blank_last_page, flag_type())},
                       {"links", into(printer.links, flag_type())},
                       {"bookmarks", into(printer.bookmarks, flag_type())},
                       {"pdf_x", into(printer.pdf_x, flag_type())},
                       {"spine_per_page", into(printer.spine_per_page, by_stock(length))},
                       {"spine_allowance", into(printer.spine_allowance, length)},
                       {"spine_text_from_pages", into(printer.spine_text_from_pages, count)},
                       {"cover_bleed", into(printer.cover_bleed, length)}});
    return printer;
}

bool has_valid_check_digit(std::string_view isbn) {
    std::vector<int> digits;
    for (const char letter : isbn) {
        if (letter >= '0' && letter <= '9') digits.push_back(letter - '0');
    }
    if (isbn.ends_with('X') || isbn.ends_with('x')) digits.push_back(10);
    int sum = 0;
    for (std::size_t at = 0; at < digits.size(); ++at) {
        sum += digits[at] * static_cast<int>(digits.size() == 10 ? 10 - at : 1 + 2 * (at % 2));
    }
    return digits.size() == 10 ? sum % 11 == 0 : digits.size() == 13 && sum % 10 == 0;
}

}  // namespace

Type<std::optional<Printer>> printer_type() {
    Names names = built_in_names("printers");
    names.emplace_back("none");
    return {{in_markdown(names), schema::one_word_of(names)},
            [=](const Value& value) -> std::optional<Printer> {
                const BuiltInFile* file = find_built_in("printers", names[value.choice(names)]);
                if (!file) return std::nullopt;
                const YamlTree tree = parse_yaml(value.inputs.add_built_in(*file), value.diagnostics);
                return read_printer(value.inner(*tree.root));
            }};
}

Type<std::vector<Setting<FrontPage>>> front_matter_type() {
    const Type<FrontPage> page = choice_type<FrontPage>({{"title", FrontPage::title},
                                                         {"copyright", FrontPage::copyright},
                                                         {"belongs_to", FrontPage::belongs_to},
                                                         {"instructions", FrontPage::instructions},
                                                         {"contents", FrontPage::contents}});
    const auto list = list_type(page, "a list of " + page.form.description + "; or `none`");
    return {{list.form.description,
             schema::any_of({list.form.schema, schema::one_word_of({"none"}), R"({"const":[]})"})},
            [=](const Value& value) {
                const bool none =
                    value.is_list() ? value.node.items.empty() : canonical(value.node.text) == "none";
                auto pages = none ? std::vector<Setting<FrontPage>>{} : list.read(value);
                std::set<FrontPage> seen;
                for (const Setting<FrontPage>& one : pages) {
                    if (!seen.insert(*one).second) {
                        throw Problem(one.at, "this page is listed twice in 'front_matter'", "remove one");
                    }
                }
                return pages;
            }};
}

Type<std::string> isbn_type() {
    return {text_type().form, [](const Value& value) {
                std::string isbn = value.text();
                if (canonical(isbn).starts_with("isbn")) {
                    isbn.erase(0,
                               std::min(isbn.find_first_not_of(": ", isbn.find_first_of(": ")), isbn.size()));
                }
                if (!has_valid_check_digit(isbn)) {
                    value.diagnostics.warning(
                        value.at(), fmt::format("{} is not a valid ISBN", quote(value.node.text)),
                        "an ISBN has 13 digits, and the last is a check on the others: look for a slip");
                }
                return isbn;
            }};
}

}  // namespace mazepress
