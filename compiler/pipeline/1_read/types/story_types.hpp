#pragma once

#include "compiler/pipeline/1_read/types/types.hpp"

// The parts that the files of themes and scenes have in common, and what each asks of the other.
namespace mazepress {

// story_types.cpp
/// One text for every language, or a map with one for each.
Setting<std::string> read_translated(const Value& value);
/// A list of such texts.
std::vector<std::string> read_titles(const Value& list);
/// Throws a Problem if the list is too long for a theme or a scene.
Value within_limit(const Value& list);
Scenery read_scenery(const Value& value);
Prize read_prize(const Value& value);
/// A field for each part. A list that is given replaces what the troupe had.
std::vector<Field> troupe_fields(Troupe& troupe);

// scene_type.cpp
/// The built-in scene or the file that the value names.
std::shared_ptr<const Scene> open_scene(const Value& value);
/// The scene as a theme shows it, with the theme's cast, prize and titles.
Scene dressed(Scene scene, const Theme& theme);
/// An entry of a theme's `scenes`, which may change the look of the scene that it is `like`.
std::shared_ptr<const Scene> read_themes_scene(const Value& entry, const Theme& theme);

// theme_folder.cpp
/// A theme whose cast is the pictures of the folder at `path`, and that has no stories yet.
Theme read_theme_folder(std::string name, const std::string& path, const Value& named);

}  // namespace mazepress
