#pragma once

#include "compiler/studio/engine/session.hpp"

// What the studio asks that needs no compilation.
namespace mazepress {

/// A text file's text, in whichever encoding a manifest may have.
Json text_json(const Json& request, const Files& files);

/// What a manifest's version and templates set, as layers with the nearest first.
Json presets_json(const Json& request, const Files& files);

/// A class list's table, and the pupils that are found in it.
Json class_list_json(const Json& request, const Files& files);

/// The cells of a table of sheets.
Json table_json(const Json& request, const Files& files);

/// What a spreadsheet is for, by its headings.
Json purpose_json(const Json& request, const Files& files);

/// The first of the library's pictures that match a word, each as an SVG.
Json library_json(const Json& request);

}  // namespace mazepress
