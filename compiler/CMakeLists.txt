# templates/ is compiled in, so the program needs no files beside it.
file(GLOB_RECURSE templates CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/templates ${PROJECT_SOURCE_DIR}/templates/*.yaml)
foreach(template IN LISTS templates)
    get_filename_component(folder ${template} DIRECTORY)
    if(NOT folder)
        set(folder styles)
    endif()
    get_filename_component(name ${template} NAME_WE)
    file(READ ${PROJECT_SOURCE_DIR}/templates/${template} text)
    string(APPEND BUILT_IN_FILES "    {Shelf::${folder}, \"${name}\", R\"yaml(${text})yaml\"},\n")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/templates/${template})
endforeach()
configure_file(inputs/built_in_files.cpp.in ${PROJECT_BINARY_DIR}/generated/built_in_files.cpp @ONLY)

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
