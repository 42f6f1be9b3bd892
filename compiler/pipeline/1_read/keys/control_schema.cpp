#include "compiler/pipeline/1_read/keys/control_schema.hpp"

#include <array>
#include <nlohmann/json.hpp>

namespace mazepress {
namespace {

using Json = nlohmann::ordered_json;

// Each is in the order of its enum.
constexpr std::array section_titles{"Words",
                                    "The maze",
                                    "Pictures and colour",
                                    "The page",
                                    "For your class",
                                    "Answers",

                                    "Book and binding",
                                    "Seeds and repeats"};
constexpr std::array widget_names{"text",      "flag",       "number", "choice",  "checklist",
                                  "list",      "fields",     "roster", "colour",  "table",
                                  "questions", "paragraphs", "pages",  "switched"};
constexpr std::array scope_names{"pack", "inherited", "sheet", "either"};

/// "Next page" for "next_page".
std::string as_label(std::string_view name) {
    std::string label(name);
    std::ranges::replace(label, '_', ' ');
    std::ranges::replace(label, '-', ' ');
    if (label.front() >= 'a' && label.front() <= 'z') label.front() += 'A' - 'a';
    return label;
}

Json input_json(const Input& input, const std::vector<Choice>& labels) {
    Json json{{"widget", widget_names.at(static_cast<std::size_t>(input.widget))},
              {"choices", Json::array()},
              {"example", input.example},
              {"files", input.files},
              {"fields", Json::array()},
              {"is_text", input.is_text},
              {"takes_library", input.takes_library},
              {"takes_list", input.takes_list}};
    for (const Choice& choice : input.choices) {
        const auto worded = std::ranges::find(labels, choice.value, &Choice::value);
        const std::string& label = worded == labels.end() ? choice.label : worded->label;
        json["choices"].push_back(
            {{"value", choice.value}, {"label", label.empty() ? as_label(choice.value) : label}});
    }
    for (const InputField& field : input.fields) {
        json["fields"].push_back(
            {{"name", field.name},
             {"label", field.label.empty() ? as_label(field.name) : std::string(field.label)},
             {"input", input_json(field.whole ? field.whole()
                                              : Input{.widget = field.widget,
                                                      .example = field.example,
                                                      .is_text = field.widget == Widget::text ||
                                                                 field.widget == Widget::paragraphs},
                                  {})}});
    }
    return json;
}

Json condition_json(const Condition& condition) {
    return {{"key", condition.key}, {"values", condition.values}};
}

}  // namespace

Json control_json(const Key& key) {
    const Control& control = key.control.value();
    Json json{{"section", control.group},
              {"order", control.order},
              {"folded", control.order >= folded},
              {"label", control.label},
              {"help", control.help},
              {"initial", control.initial},
              {"scope", scope_names.at(static_cast<std::size_t>(key.scope))},
              {"input", input_json(key.form.input(), control.labels)},
              {"rivals", Json::array()},
              {"replaces", control.replaces}};
    for (const Key& other : all_keys()) {
        if (are_rivals(key, other)) json["rivals"].push_back(other.name);
    }
    if (control.when) json["when"] = condition_json(*control.when);
    if (control.typed_when) json["typed_when"] = condition_json(*control.typed_when);
    if (!control.sheet_choices.empty()) json["sheet_choices"] = control.sheet_choices;
    return json;
}

Json sections_json() {
    return section_titles;
}

}  // namespace mazepress
