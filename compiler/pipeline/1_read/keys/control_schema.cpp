#include <array>

#include "compiler/pipeline/1_read/keys/control_records.hpp"
#include "compiler/pipeline/1_read/keys/reference.hpp"

namespace mazepress {
namespace {

// These are in the order of the enum KeyGroup.
constexpr std::array section_titles{"Words",          "The maze", "Pictures and colour", "The page",
                                    "For your class", "Answers",  "Book and binding",    "Seeds and repeats"};

/// "Next page" for "next_page".
std::string as_label(std::string_view name) {
    std::string label(name);
    std::ranges::replace(label, '_', ' ');
    std::ranges::replace(label, '-', ' ');
    if (label.front() >= 'a' && label.front() <= 'z') label.front() += 'A' - 'a';
    return label;
}

std::vector<std::string> texts_of(const Names& names) {
    return {names.begin(), names.end()};
}

/// `labels` take the place of the choices' own.
wire::Input record_of(const Input& input, const std::vector<Choice>& labels) {
    wire::Input record{.widget = {wire::widget_names.at(static_cast<std::size_t>(input.widget))},
                       .choices = {},
                       .example = input.example,
                       .files = texts_of(input.files),
                       .fields = {},
                       .is_text = input.is_text,
                       .takes_library = input.takes_library,
                       .takes_list = input.takes_list};
    for (const Choice& choice : input.choices) {
        const auto worded = std::ranges::find(labels, choice.value, &Choice::value);
        const std::string& label = worded == labels.end() ? choice.label : worded->label;
        record.choices.push_back({choice.value, label.empty() ? as_label(choice.value) : label});
    }
    for (const InputField& field : input.fields) {
        const bool is_text = field.widget == Widget::text || field.widget == Widget::paragraphs;
        const Input inner = field.whole
                                ? field.whole()
                                : Input{.widget = field.widget, .example = field.example, .is_text = is_text};
        record.fields.push_back({std::string(field.name),
                                 field.label.empty() ? as_label(field.name) : std::string(field.label),
                                 record_of(inner, {})});
    }
    return record;
}

std::optional<wire::Condition> record_of(const std::optional<Condition>& condition) {
    if (!condition) return std::nullopt;
    return wire::Condition{std::string(condition->key), texts_of(condition->values)};
}

}  // namespace

wire::Json control_json(const Key& key) {
    const Control& control = key.control.value();
    wire::SchemaControl record{.section = static_cast<int>(control.group),
                               .order = control.order,
                               .folded = control.order >= folded,
                               .label = std::string(control.label),
                               .help = std::string(control.help),
                               .initial = std::string(control.initial),
                               .scope = {wire::scope_names.at(static_cast<std::size_t>(key.scope))},
                               .input = record_of(key.form.input(), control.labels),
                               .replaces = texts_of(control.replaces),
                               .when = record_of(control.when),
                               .typed_when = record_of(control.typed_when)};
    for (const Key& other : all_keys()) {
        if (are_rivals(key, other)) record.rivals.emplace_back(other.name);
    }
    if (!control.sheet_choices.empty()) record.sheet_choices = texts_of(control.sheet_choices);
    return record;
}

wire::Json sections_json() {
    return section_titles;
}

}  // namespace mazepress
