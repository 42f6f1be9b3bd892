#include "compiler/readers/types/type.hpp"

#include <fmt/format.h>

#include "compiler/foundation/words/numbers.hpp"

namespace mazepress {

std::string in_markdown(const Names& names) {
    return listed(names, "or", "`");
}

Type<std::string> text_type() {
    return {{"text", schema::text(), [] { return Input{.is_text = true}; }}, &Value::text};
}

Type<std::string> path_type() {
    return {{"a file", schema::text()}, &Value::path};
}

Type<bool> flag_type() {
    return {{"a flag",
             schema::any_of(
                 {schema::boolean(), schema::one_word_of({"yes", "no", "on", "off", "true", "false"})}),
             [] { return Input{Widget::flag}; }},
            &Value::flag};
}

Type<int> whole_type(int least, int most) {
    const std::string range =
        fmt::format("a whole number from {} to {}", least, with_commas(static_cast<std::size_t>(most)));
    const Message expected = "a-whole-number"_msg(least, most);
    return {{range, schema::whole(least, most), [] { return Input{Widget::number}; }},
            [=](const Value& value) {
                const std::string typed = value.word(expected);
                const auto number = parse_whole(typed);
                const bool has_marks = typed.find_first_of(",. ") != std::string::npos;
                if (!number) value.refuse(expected, has_marks ? "write-digits-alone"_msg : Message());
                if (*number > most) value.refuse(expected, "the-limit-is"_msg(most));
                if (*number < least) value.refuse(expected);
                return *number;
            }};
}

Type<int> one_number_of(const std::vector<int>& numbers) {
    std::vector<std::string> words;
    std::vector<Schema> schemas;
    for (const int number : numbers) {
        words.push_back(std::to_string(number));
        schemas.push_back(schema::exactly(number));
    }
    const Message expected = "one-of"_msg(numbers);
    return {{listed(Names(words.begin(), words.end())), schema::any_of(schemas),
             [=] {
                 return Input{Widget::choice, choices_of({words.begin(), words.end()})};
             }},
            [=](const Value& value) {
                const auto number = parse_whole(value.word(expected));
                if (!number || std::ranges::find(numbers, *number) == numbers.end()) value.refuse(expected);
                return *number;
            }};
}

Type<double> length_type(double least, double most, double bare_unit) {
    const std::string range = fmt::format("a length from {} to {} {}", decimal(least / bare_unit),
                                          decimal(most / bare_unit), bare_unit == 1 ? "mm" : "pt");
    const Message expected =
        "a-length"_msg(least / bare_unit, most / bare_unit, bare_unit == 1 ? "mm" : "pt");
    return {{range, schema::any_of({schema::number(least / bare_unit, most / bare_unit),
                                    schema::matching(schema::length_pattern())})},
            [=](const Value& value) {
                const auto typed = parse_length(value.word(expected));
                if (!typed) value.refuse(expected, "write-a-unit"_msg);
                const double millimetres = typed->millimetres(bare_unit);
                if (millimetres < least - 1e-9 || millimetres > most + 1e-9) value.refuse(expected);
                return millimetres;
            }};
}

}  // namespace mazepress
