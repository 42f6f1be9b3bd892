include(foundation/diagnostics/catalogue.cmake)
include(foundation/inputs/built_in.cmake)
include(readers/illustration/library.cmake)
include(graphics/bitmaps/press_profile.cmake)
include(graphics/text/display_fonts.cmake)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS foundation/*.cpp graphics/*.cpp readers/*.cpp activities/*.cpp model/*.cpp
    pipeline/*.cpp)
add_library(mazepress-compiler STATIC ${sources} ${PROJECT_BINARY_DIR}/generated/built_in_files.cpp ${library_source}
    ${press_profile_source} ${display_fonts_source} ${catalogue_source})
unite_by_folder(mazepress-compiler ${sources})
target_link_libraries(mazepress-compiler
    PUBLIC mazepress-core fmt::fmt nlohmann_json::nlohmann_json
    PRIVATE ${compiler_libraries})
target_precompile_headers(mazepress-compiler PRIVATE <algorithm> <array> <cmath> <filesystem> <functional> <map> <memory>
    <optional> <set> <span> <string> <vector> <fmt/format.h>)
if(CMAKE_CXX_COMPILER_ID MATCHES Clang) # ccache cannot reuse a precompiled header that holds a timestamp.
    target_compile_options(mazepress-compiler PRIVATE "SHELL:-Xclang -fno-pch-timestamp")
endif()

# The command line, and this computer as the compiler's platform.
file(GLOB sources CONFIGURE_DEPENDS cli/*.cpp cli/posix/*.cpp)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
if(EMSCRIPTEN)
    list(FILTER sources EXCLUDE REGEX "/system_fonts\\.cpp$") # studio/node has its own.
endif()
add_library(mazepress-host STATIC ${sources})
unite_by_folder(mazepress-host ${sources})
set_property(SOURCE cli/options.cpp PROPERTY COMPILE_DEFINITIONS MAZEPRESS_VERSION="${PROJECT_VERSION}")
target_link_libraries(mazepress-host
    PUBLIC mazepress-compiler
    PRIVATE Boost::program_options ${host_libraries})

if(NOT EMSCRIPTEN)
    add_executable(mazepress cli/main.cpp)
    target_link_libraries(mazepress PRIVATE mazepress-host)
endif()
