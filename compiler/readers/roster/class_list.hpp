#pragma once

#include "compiler/readers/roster/days.hpp"
#include "compiler/readers/roster/roster_file.hpp"

namespace mazepress {

struct ListedPupil {
    Position at;
    std::string name;           ///< As it is printed.
    std::string formal_name{};  ///< As the register has it.
    std::string seed_name{};    ///< As SeedColumns give it.
    std::string id{};
    std::string difficulty{};  ///< As typed, like the age.
    std::string age{};
    std::string given_name{};  ///< As in PupilName.
    std::string group{};
    std::optional<Leaving> leaving{};
    /// False for someone whom enrolment.yaml shows to be staff or to have left. They get no sheets, but keep
    /// their place among namesakes, so that no pupil's mazes change when they go.
    bool is_on_roll = true;
};

/// The file's pupils, with a note that says where their names came from and which rows are left out.
/// Reports each row that cannot be read, and throws a Problem if the file cannot.
std::vector<ListedPupil> read_class_list(const RosterFile& file, Inputs& inputs, Diagnostics& diagnostics);

}  // namespace mazepress
