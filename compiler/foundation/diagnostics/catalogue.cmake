# Compiles in the words of the messages. They have a source file of their own, so a new wording compiles only that.
set(catalogue_source ${PROJECT_BINARY_DIR}/generated/catalogue_file.cpp)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/templates/messages/en.txt)
file(READ ${PROJECT_SOURCE_DIR}/templates/messages/en.txt text)
file(CONFIGURE OUTPUT ${catalogue_source} CONTENT [[
#include "compiler/foundation/diagnostics/catalogue.hpp"
#pragma GCC diagnostic ignored "-Woverlength-strings"
std::string_view mazepress::catalogue_file() { return R"text(@text@)text"; }
]] @ONLY)
