#include "compiler/manifest/types/language.hpp"

#include "compiler/unicode/unicode.hpp"

namespace mazepress {

Language read_language(const BuiltInFile& file, Inputs& inputs, Diagnostics& diagnostics) {
    const YamlTree tree = parse_yaml(inputs.add_built_in(file), diagnostics);
    Language language;
    language.code = file.name;
    const Value root{"language", *tree.root, tree.root->at, diagnostics, inputs};
    root.for_each_field({"names", "right_to_left", "words"}, [&](std::string_view field, const Value& value) {
        if (field == "right_to_left") language.right_to_left = value.flag();
        if (field == "names") language.names = value.text();
        if (field != "words") return;
        for (const Entry& entry : entries_of(value.node, diagnostics)) {
            language.words[entry.name] = {value.inner(*entry.value).text(), entry.value->at};
        }
    });
    return language;
}

Type<Language> language_type() {
    const Names codes = built_in_names("languages");
    return {
        {in_markdown(codes) + ", or the language's name",
         schema::any_of({schema::one_word_of(codes), schema::text()})},
        [=](const Value& value) {
            const std::string typed = canonical(fold_case(value.word("a language")));
            const auto read = [&](std::string_view code) {
                return read_language(*find_built_in("languages", code), value.inputs, value.diagnostics);
            };
            // A region, as in pt-BR, makes no difference to these few words.
            if (const std::string code = typed.substr(0, typed.find('_')); find_built_in("languages", code)) {
                return read(code);
            }
            for (const std::string_view code : codes) {
                Language language = read(code);
                if ((" " + fold_case(language.names) + " ").find(" " + typed + " ") != std::string::npos) {
                    return language;
                }
            }
            value.refuse(listed(codes), "for another language, reword the labels with 'words'");
        }};
}

Type<Words> words_type() {
    static const Words english = [] {
        Inputs inputs;
        Diagnostics diagnostics;
        Words words = read_language(*find_built_in("languages", "en"), inputs, diagnostics).words;
        for (auto& word : words) word.second.at = {};
        return words;
    }();
    Names names;
    std::vector<schema::Field> fields;
    for (const auto& word : english) {
        names.push_back(word.first);
        fields.push_back({word.first, schema::text()});
    }
    return {{"text for any of " + in_markdown(names), schema::map_of(fields)}, [=](const Value& value) {
                Words words;
                value.for_each_field(names, [&](std::string_view name, const Value& field) {
                    words[std::string(name)] = {field.text(), field.at()};
                });
                return words;
            }};
}

}  // namespace mazepress
