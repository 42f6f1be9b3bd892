#include "compiler/foundation/unicode/unicode.hpp"
#include "compiler/pipeline/1_read/types/types.hpp"

namespace mazepress {
namespace {

/// Each under its own name for itself, which is the last of its `names`.
Input language_input() {
    Input input{Widget::choice};
    for (const std::string_view code : built_in_names(Shelf::languages)) {
        const Source source(Source::Origin::built_in, "", find_built_in(Shelf::languages, code)->text);
        Diagnostics none;
        const YamlTree tree = parse_yaml(source, none);
        const std::vector<Entry> entries = entries_of(*tree.root, none);
        const std::string& names = std::ranges::find(entries, "names", &Entry::name)->value->text;
        input.choices.push_back({std::string(code), names.substr(names.rfind(' ') + 1)});
    }
    return input;
}

/// The names of all labels, in the order of the alphabet. They are those that English words.
const Names& label_names() {
    static const Source source(Source::Origin::built_in, "", find_built_in(Shelf::languages, "en")->text);
    static Diagnostics none;
    static const YamlTree tree = parse_yaml(source, none);
    static const Names names = [] {
        const std::vector<Entry> entries = entries_of(*tree.root, none);
        Names found;
        for (const Entry& word : entries_of(*std::ranges::find(entries, "words", &Entry::name)->value, none))
            found.push_back(word.key->text);
        std::ranges::sort(found);
        return found;
    }();
    return names;
}

Input words_input() {
    Input input{Widget::fields};
    for (const std::string_view name : label_names()) input.fields.push_back({name});
    return input;
}

}  // namespace

Language read_language(const BuiltInFile& file, Inputs& inputs, Diagnostics& diagnostics) {
    const YamlTree tree = parse_yaml(inputs.add_built_in(file), diagnostics);
    Language language;
    language.code = file.name;
    const Value root{"language", *tree.root, tree.root->at, diagnostics, inputs};
    root.read_fields({field("names", language.names, text_type()),
                      field("right_to_left", language.right_to_left, flag_type()),
                      field("words", language.words, words_type())});
    return language;
}

Type<Language> language_type() {
    const Names codes = built_in_names(Shelf::languages);
    return {
        {in_markdown(codes) + ", or the language's name",
         schema::any_of({schema::one_word_of(codes), schema::text()}), language_input},
        [=](const Value& value) {
            const std::string typed = canonical(fold_case(value.word("a-language"_msg)));
            const auto read = [&](std::string_view code) {
                return read_language(*find_built_in(Shelf::languages, code), value.inputs, value.diagnostics);
            };
            // A region, as in pt-BR, makes no difference to these few words.
            if (const std::string code = typed.substr(0, typed.find('_'));
                find_built_in(Shelf::languages, code)) {
                return read(code);
            }
            for (const std::string_view code : codes) {
                Language language = read(code);
                if ((" " + fold_case(language.names) + " ").find(" " + typed + " ") != std::string::npos) {
                    return language;
                }
            }
            value.refuse("one-of"_msg(codes), "reword-the-labels"_msg);
        }};
}

Type<Words> words_type() {
    std::vector<schema::Field> texts;
    for (const std::string_view name : label_names()) texts.push_back({name, schema::text()});
    return {{"text for any of " + in_markdown(label_names()), schema::map_of(texts), words_input},
            [](const Value& value) {
                Words words;
                std::vector<Field> fields;
                for (const std::string_view name : label_names()) {
                    fields.push_back({name, [&words, name](const Value& text) {
                                          words[Label{name}] = {text.text(), text.at()};
                                      }});
                }
                value.read_fields(fields);
                return words;
            }};
}

}  // namespace mazepress
