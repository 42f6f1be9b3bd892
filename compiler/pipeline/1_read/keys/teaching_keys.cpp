#include "compiler/model/keys/key_rows.hpp"
#include "compiler/pipeline/1_read/keys/keys.hpp"
#include "compiler/readers/types/table_file.hpp"

namespace mazepress {
namespace {

void set_group(const Destination& to, std::string groups, Position at) {
    const bool is_everyone = std::ranges::count(Names{"all", "everyone", "none"}, canonical(groups)) > 0;
    to.sheet.group = {is_everyone ? "" : std::move(groups), at};
}

/// The reader makes the sheets.
Type<bool> table_type() {
    return {{"a CSV or .xlsx file; `{file, encoding, sheet}`; or the table's lines, after `\\|`",
             schema::any_of({schema::text(), table_file_schema()}),
             [] { return Input{.widget = Widget::table, .files = table_endings()}; }},
            [](const Value&) { return true; }};
}

}  // namespace

std::vector<Key> teaching_keys() {
    const Condition for_a_class{"roster"};
    return {
        key("roster", &Sheet::roster, roster_type(),
            {Control{KeyGroup::teaching, 1, "Class list", "none",
                     "Each pupil gets a maze of their own. Write {name} in a title for their name."},
             "A [class list](class-lists.md). Each pupil gets the sheet, with their name on it and mazes of "
             "their own.",
             "`none`",
             R"(["Ada"])",
             {"names", "pupils", "students", "class", "class_list"}}),
        key("table", Scope::sheet, table_type(), [](const Destination&, bool, Position) {},
            {Control{KeyGroup::teaching, 2, "Table of weeks", "",
                     "A row for each sheet, typed here or pasted from a spreadsheet."},
             "Makes [a sheet from each row](terms.md#the-table-of-weeks). The keys beside it are defaults "
             "for the rows.",
             "",
             R"("week,times\n1,2\n2,5")",
             {"weeks_file", "spreadsheet", "csv"},
             KeyRole::table}),
        key("group", Scope::inherited, groups_type(), set_group,
            {Control{.group = KeyGroup::teaching,
                     .order = folded + 1,
                     .label = "Only for the group",
                     .help = "As in the class list's Group column.",
                     .when = for_a_class},
             "Which [groups](terms.md#groups) of the class get the sheet.",
             "`all`",
             R"("all")",
             {"groups", "set"}}),
        key("week", &Sheet::week, text_type(),
            {Control{KeyGroup::teaching, folded + 2, "Week"},
             "The [week](terms.md#weeks) that the sheet belongs to. Each week can be printed and marked by "
             "itself.",
             "", R"("3")"}),
        key("date", &Sheet::date, text_type(),
            {Control{KeyGroup::teaching, folded + 3, "Date to print"}, "The date to print on the Date line.",
             "a blank", R"("11 January")"}),
        key("class_set", &Sheet::class_set,
            choice_type<ClassSet>({{"own", ClassSet::own}, {"same", ClassSet::same}}),
            {Control{.group = KeyGroup::teaching,
                     .order = 4,
                     .label = "Pupils get",
                     .initial = "own",
                     .labels = {{"own", "A maze of their own"}, {"same", "The same maze as their group"}},
                     .when = for_a_class},
             "Whether each pupil gets a maze of their own, or a named copy of their group's maze.", "`own`",
             R"("same")"}),
    };
}

}  // namespace mazepress
