#include "compiler/activities/shared/lesson/named_pictures.hpp"

#include <string>

#include "compiler/foundation/typed/diagrams.hpp"
#include "compiler/foundation/unicode/unicode.hpp"
#include "compiler/model/keys/picture_types.hpp"
#include "compiler/readers/illustration/library.hpp"

namespace mazepress {

bool gather_pictures(std::string_view text, Position at, const Value& value, NamedPictures& pictures) {
    const auto is_picture = [&](std::string_view name) {
        if (pictures.contains(name)) return true;
        // In "(picture 1.2)", that is no file's name.
        if (name.find_first_not_of("0123456789.") == std::string_view::npos) return false;
        const Node node{Node::Kind::scalar, at, std::string(name)};
        // An English name comes before any keyword, so that "net" is the drawing of that name.
        PictureName found{.from_library = value.language == "en" ? picture_called(name) : nullptr};
        if (!found) Diagnostics().attempt([&] { found = image_type().read(value.inner(node)); });
        if (found) pictures.emplace(name, Setting<PictureName>{found, at});
        return static_cast<bool>(found);
    };
    for (const std::string& spoilt : read_diagrams(text, is_picture).spoilt)
        value.diagnostics.note(at, "picture-not-understood"_msg(spoilt));
    const auto is_a_name = [&](std::string_view name) {
        return pictures.contains(name) && !bare_letters(name).empty();
    };
    return !read_diagrams(text, is_a_name).diagrams.empty();
}

}  // namespace mazepress
