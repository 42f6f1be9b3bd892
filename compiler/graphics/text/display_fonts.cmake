# Compiles in the fonts of display_fonts.hpp, from the packages of packages.cmake.
function(read_as_literal file literal)
    file(READ ${file} bytes HEX)
    string(REGEX REPLACE ".." "\\\\x\\0" bytes "${bytes}")
    set(${literal} "\"${bytes}\"sv" PARENT_SCOPE)
endfunction()

read_as_literal(${playful_font}/800ExtraBold/Grandstander_800ExtraBold.ttf playful_bytes)
read_as_literal(${stately_font}/400Regular/YesevaOne_400Regular.ttf stately_bytes)
read_as_literal(${maths_font}/dist/fonts/KaTeX_Math-Italic.ttf italic_bytes)
set(display_fonts_source ${PROJECT_BINARY_DIR}/generated/display_fonts.cpp)
file(CONFIGURE OUTPUT ${display_fonts_source} CONTENT [[
#include "compiler/graphics/text/display_fonts.hpp"

using namespace std::string_view_literals;

const mazepress::Font& mazepress::playful_font() {
    // The first stylistic set has the a and g of one storey.
    static const Font font("Grandstander", @playful_bytes@, 0, Weight::bold, "ss01");
    return font;
}

const mazepress::Font& mazepress::stately_font() {
    static const Font font("Yeseva One", @stately_bytes@, 0, Weight::bold);
    return font;
}

const mazepress::Font& mazepress::maths_italic_font() {
    static const Font font("KaTeX Math Italic", @italic_bytes@, 0, Weight::regular);
    return font;
}
]] @ONLY)
set_source_files_properties(${display_fonts_source} PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
