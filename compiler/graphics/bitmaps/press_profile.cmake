# Compiles in the ICC profile of the standard press, from the package of packages.cmake.
file(READ ${press_profiles}/CGATS001Compat-v2-micro.icc bytes HEX)
string(REGEX REPLACE ".." "\\\\x\\0" bytes "${bytes}")
set(press_profile_source ${PROJECT_BINARY_DIR}/generated/press_profile.cpp)
file(CONFIGURE OUTPUT ${press_profile_source} CONTENT [[
#include "compiler/graphics/bitmaps/colour_profile.hpp"

std::string_view mazepress::press_profile() {
    using namespace std::string_view_literals;
    return "@bytes@"sv;
}
]] @ONLY)
