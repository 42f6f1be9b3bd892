#pragma once

#include <optional>
#include <string>
#include <vector>

// The words of templates/rosters/.
namespace mazepress {

/// As in headings.yaml.
enum class Heading {
    whole_name,
    name,
    surname_first,
    preferred_given,
    preferred_family,
    pupils_given,
    given,
    legal_given,
    pupils_family,
    family,
    legal_family,
    particle,
    second_family,
    id,
    user_id,
    staff_id,
    role,
    status,
    difficulty,
    age
};

/// As in not-pupils.yaml.
enum class NotPupil { roles, statuses, names, name_parts, cells, last_before_names, sections, titles };

/// As in enrolment.yaml.
enum class EnrolmentWord {
    role_headings,
    pupils,
    staff,
    status_headings,
    current,
    also_current,
    gone,
    gone_by_number,
    on_roll_headings,
    leaving_headings,
    affirmative,
    negative
};

/// As in seed-headings.yaml.
enum class SeedHeading { whole, first, particle, last, id };

/// "Age (years)" is an age, but "Name (parent)" is no pupil's name.
std::optional<Heading> heading_of(std::string_view cell);
std::optional<SeedHeading> seed_heading_of(std::string_view cell);
bool is_group_heading(std::string_view cell);

/// True for the heading of a pupil's name, or of a part of it.
bool heads_names(std::string_view cell);

/// As bare_letters() gives them.
const std::vector<std::string>& words_for(NotPupil sign);
bool is_listed(NotPupil sign, std::string_view cell);
bool is_listed(EnrolmentWord word, std::string_view cell);

}  // namespace mazepress
