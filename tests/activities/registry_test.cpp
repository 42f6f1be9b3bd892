#include "compiler/activities/registry.hpp"

#include <algorithm>

#include "compiler/pipeline/1_read/table_cells.hpp"
#include "tests/support/scratch.hpp"

namespace mazepress::testing {

BOOST_FIXTURE_TEST_SUITE(registry_tests, Scratch)

BOOST_AUTO_TEST_CASE(each_field_of_an_activity_heads_a_column_of_its_own) {
    std::size_t fields = 0;
    for (const Key& key : activity_keys()) {
        for (const KeyField& field : key.fields) {
            // Two activities have a topic and a level, so those fields need their other headings.
            Names headings = field.other_headings;
            headings.push_back(field.name);
            const auto leads_to_it = [&](std::string_view heading) {
                const TableColumn column = column_headed(heading).value();
                return column.key->name == key.name && column.field && column.field->name == field.name;
            };
            BOOST_TEST((std::ranges::any_of(headings, leads_to_it) || field.holds == Holds::level),
                       field.name);
            ++fields;
        }
    }
    BOOST_TEST(fields >= 17U);
}

BOOST_AUTO_TEST_CASE(each_activity_reaches_the_report_and_the_lock_and_sets_the_others_aside) {
    const std::vector<Key> keys = activity_keys();
    const auto asking = std::ranges::count(keys, KeyRole::activity, &Key::role);
    for (const Key& key : keys) {
        if (key.role != KeyRole::activity) continue;
        BOOST_TEST_CONTEXT(key.name) {
            const Json maze =
                check(fmt::format("version: 2\nseed: 1\n{}: {}", key.name, key.example))["mazes"][0];
            const std::string name = maze.contains(key.name) && key.name != "puzzle"
                                         ? std::string(key.name)
                                         : maze.at("puzzle").get<std::string>();
            BOOST_TEST(has(output_of("mazepress lock m.yaml; cat m.lock; rm m.lock"), "puzzle: " + name));
            BOOST_TEST(std::ssize(key.control.value().replaces) >= asking - 1);
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace mazepress::testing
