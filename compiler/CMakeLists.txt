include(inputs/built_in.cmake)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/compiler/(cli|install|platform/posix)/[a-z_]*\\.cpp$")
add_library(mazepress-compiler STATIC ${sources} ${PROJECT_BINARY_DIR}/generated/built_in_files.cpp)
unite_by_folder(mazepress-compiler ${sources})
target_link_libraries(mazepress-compiler
    PUBLIC mazepress-core fmt::fmt nlohmann_json::nlohmann_json
    PRIVATE PkgConfig::libraries yaml-cpp::yaml-cpp ${csv_library})

# The command line, and this computer as the compiler's platform.
file(GLOB sources CONFIGURE_DEPENDS cli/*.cpp platform/posix/*.cpp)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(mazepress-host STATIC ${sources})
unite_by_folder(mazepress-host ${sources})
set_property(SOURCE cli/options.cpp PROPERTY COMPILE_DEFINITIONS MAZEPRESS_VERSION="${PROJECT_VERSION}")
target_link_libraries(mazepress-host
    PUBLIC mazepress-compiler
    PRIVATE Boost::program_options PkgConfig::fontconfig Threads::Threads)

add_executable(mazepress cli/main.cpp)
target_link_libraries(mazepress PRIVATE mazepress-host)
