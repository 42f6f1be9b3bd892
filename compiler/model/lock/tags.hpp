#pragma once

#include <cstdint>
#include <string>

// How a lock refers to pupils, groups and titles without holding their names.
namespace mazepress {

/// A short digest that stands for a text. Locks hold these, so the way that they are made is frozen.
using Tag = std::uint64_t;

/// Zero for an empty text.
Tag tag_of(std::string_view text);

std::string tag_text(Tag tag);

/// A pupil's seed with a star in place of their name or ID, which follows its last slash.
std::string seed_without_pupil(std::string seed, std::string_view pupil_key);

/// Puts the name or ID back.
std::string seed_with_pupil(std::string seed, std::string_view pupil_key);

}  // namespace mazepress
