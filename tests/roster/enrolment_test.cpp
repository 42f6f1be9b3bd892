#include "compiler/readers/roster/days.hpp"
#include "tests/support/scratch.hpp"

namespace mazepress::testing {
namespace {

struct Enrolments : Scratch {
    static constexpr const char* pack = "version: 2\nseed: s\ngrid: 5x5\nroster: class.csv\n";
    static constexpr const char* with_a_leaver =
        "Name,Admission date,Leaving date\nNora Quill,02/09/2024,\nTheo Vance,02/09/2024,18/07/2025\n";

    Json pupils_of(std::string_view csv, const std::string& more = "") const {
        write("class.csv", csv);
        return each(check(pack + more, "--strict"), "pupil");
    }

    std::string messages_of(std::string_view csv, const std::string& more = "") const {
        write("class.csv", csv);
        write("m.yaml", pack + more);
        return said_by("mazepress check m.yaml");
    }
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(enrolment_tests, Enrolments)

BOOST_AUTO_TEST_CASE(staff_and_leavers_get_no_sheets) {
    for (const char* list :
         {"Name,Role,Status\nMarta,Teacher,Active\nNora,Pupil,Active\nCora,SENCO,Active\nTheo,Pupil,"
          "Active\nGreta,Pupil,Left\nMinna,Bursar,Active\nNed,Student Teacher,Active\n",
          "Name,Type\nMarta,Teacher\nNora,Student\nTheo,Exchange student (Spain)\nAl,Former student\n",
          "Name,Role\nNora,\nLisa,HLTA\nNed,Trainee teacher\nTheo,Line leader\n",
          "Name,Type\nNora,Guardian\nTheo,Mother\n", "Name,Category\nNora,EAL pupil\nTheo,SEN\n",
          "Name,Roles\nNora,Student\nTheo,\"Manager, Student\"\nHal,Manager\n",
          "Name;Rolle\nNora;Schülerin\nHal;Sekretariat\nTheo;Schüler\n",
          "Name,Status,Enrolment status\nNora,New,Current\nAl,,Off roll\nBo,Left "
          "18/07/2025,\nTheo,,Transferred in\n",
          "LastFirst,Enroll_Status\nNora,0\nAl,2\nBo,3\nTheo,-2\n",
          "Name,On roll\nNora,Yes\nAl,No\nBo,FALSE\nCy,0\nTheo,1\n",
          "Name,Left?,Exit date\nNora,No,00/00/0000\nAl,Yes,\nTheo,,1900-01-01\n",
          "ID,Name,Status,Leaving date\n1,Nora,Exited,18/07/2020\n2,Theo,Active,\n1,Nora,Active,\n"})
        BOOST_TEST_CONTEXT(list) BOOST_TEST(equals(pupils_of(list), R"(["Nora", "Theo"])"));
    const std::string said = messages_of("Name,Type\nNora,Student\nCora,SENCO\n");
    BOOST_TEST(has(said, "note: 1 row of the roster is left out: 'Cora' (SENCO)"));
    BOOST_TEST(has(said, "note: 1 pupil, named"));
    write("roles.csv", "userSourcedId,role\n1,other\n1,student\n2,nurse\n");
    BOOST_TEST(equals(pupils_of("sourcedId,Name\n1,Nora\n2,Hal\n"), R"(["Nora"])"));
}

BOOST_AUTO_TEST_CASE(a_leaving_date_is_judged_by_the_packs_dates) {
    BOOST_TEST(equals(pupils_of(with_a_leaver, "date: 11 January 2027"), R"(["Nora Quill"])"));
    BOOST_TEST(has(messages_of(with_a_leaver, "date: 2027-01-11"),
                   "note: those who have left get no sheets: 'Theo Vance' (18/07/2025)"));
    BOOST_TEST(
        equals(pupils_of("Name,DOL\nNora,46398\nTheo,46397\n", "date: 11 January 2027"), R"(["Nora"])"));
    const std::string term =
        "order: week\nmarking: yes\nsheets: [{week: 1, date: 18 July 2025}, {week: 2, date: 19 July 2025}, "
        "{week: 3}]";
    BOOST_TEST(equals(pupils_of(with_a_leaver, term),
                      R"(["Nora Quill", "Theo Vance", "Nora Quill", "Nora Quill", "Theo Vance"])"));
    BOOST_TEST(has(messages_of("Name,DOL\nTheo,2025-07-18\n", "date: 2027-01-11"),
                   "error: every pupil of this roster has left"));
}

BOOST_AUTO_TEST_CASE(a_pack_with_no_dates_goes_by_the_date_of_the_build) {
    const auto pupils_at = [&](const char* seconds) {
        return each(Json::parse(output_of(
                        fmt::format("SOURCE_DATE_EPOCH={} mazepress check m.yaml --strict --json", seconds))),
                    "pupil")
            .size();
    };
    BOOST_TEST(has(messages_of(with_a_leaver, "date: 11 January"),
                   "warning: 'Theo Vance' (18/07/2025) may have left, but still gets sheets"));
    BOOST_TEST(pupils_at("1752883199") == 2U);  // The last second of his last day.
    BOOST_TEST(pupils_at("1752883200") == 1U);
    write("m.yaml", std::string(pack) + "date: 1 July 2025");
    BOOST_TEST(pupils_at("1752883200") == 2U);
}

BOOST_AUTO_TEST_CASE(a_doubt_gets_a_warning_that_names_the_pupil) {
    for (const auto& [list, message] : std::initializer_list<std::pair<const char*, const char*>>{
             {"Name,DOL\nNora,\nTheo,01/02/2027\n", "warning: 'Theo' (01/02/2027) may have left"},
             {"Name,DOL\nNora,\nTheo,Easter\n", "warning: 'Theo' (Easter) may have left"},
             {"Name,Role\nNora,Pupil\nTheo,\n", "warning: 'Theo' has no 'Role', and is taken as a pupil"},
             {"Name,Status\nNora,Active\nTheo,W4\n", "warning: 'Theo' has the status 'W4'"},
             {"Nora Quill\nMrs Pike\nTheo Vance\n", "warning: 'Mrs Pike' is taken as a pupil"}})
        BOOST_TEST(has(messages_of(list, "date: 11 January 2027"), message));
    BOOST_TEST(
        equals(pupils_of("Name,Born,DOL\nNora,5/23/2019,\nTheo,,01/02/2027\n", "date: 11 January 2027"),
               R"(["Nora"])"));
    BOOST_TEST(has(messages_of("Name,ExitDate\nNora,6/15/2027\nAl,9/30/2026\nTheo,6/15/2027\n"),
                   "warning: 'Al' (9/30/2026) may have left"));
}

BOOST_AUTO_TEST_CASE(nobodys_going_changes_another_pupils_maze) {
    for (const char* version : {"version: 1\n", "version: 2\n"}) {
        const auto routes = [&](std::string_view headings) {
            write("class.csv",
                  fmt::format("Name,{}\nSam,Bursar,\nSam,Pupil,18/07/2025\nSam,Pupil,\nAda,Pupil,\n",
                              headings));
            return each(
                check(std::string(version) + "seed: s\ngrid: 9x9\nroster: class.csv\ndate: 2027-01-11"),
                "route");
        };
        const Json all = routes("Notes,Remarks");
        BOOST_TEST(routes("Type,Leaving date") == Json::array({all.at(2), all.at(3)}));
    }
}

BOOST_AUTO_TEST_CASE(dates_are_read_as_people_and_systems_write_them) {
    constexpr int july_18 = 20287;  // 2025
    const DateReader dates({});
    for (const char* text : {"18/07/2025", "7/18/25", "18.7.2025", "2025-07-18", "2025-07-18T09:30:00Z",
                             "20250718", "18-Jul-25", "7/18/2025 12:00:00 AM", "Friday 18th July 2025",
                             "July 18, 2025", "18 de julio de 2025", "18 lipca 2025"}) {
        const Days days = dates.days_in(text).value_or(Days{});
        BOOST_TEST((days.earliest == july_18 && days.latest == july_18), text);
    }
    const Days july = dates.days_in("July 2025").value();
    BOOST_TEST((july.earliest == july_18 - 17 && july.latest == july_18 + 13));
    for (const char* text : {"", "18 July", "July 14-18", "Week 3, 18 July", "18/07", "31/02/2025", "45856"})
        BOOST_TEST(!dates.days_in(text), text);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace mazepress::testing
