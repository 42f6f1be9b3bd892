# templates/ is compiled in, so the program needs no files beside it.
file(GLOB_RECURSE templates CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/templates ${PROJECT_SOURCE_DIR}/templates/*.yaml)
foreach(template IN LISTS templates)
    get_filename_component(folder ${template} DIRECTORY)
    get_filename_component(name ${template} NAME_WE)
    file(READ ${PROJECT_SOURCE_DIR}/templates/${template} text)
    string(APPEND BUILT_IN_FILES "    {\"${folder}\", \"${name}\", R\"yaml(${text})yaml\"},\n")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/templates/${template})
endforeach()
configure_file(inputs/built_in_files.cpp.in ${PROJECT_BINARY_DIR}/generated/built_in_files.cpp @ONLY)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/compiler/(cli/main|install/generate)\\.cpp$")
add_library(mazepress-compiler STATIC ${sources} ${PROJECT_BINARY_DIR}/generated/built_in_files.cpp)
unite_by_folder(mazepress-compiler ${sources})
set_property(SOURCE cli/options.cpp PROPERTY COMPILE_DEFINITIONS MAZEPRESS_VERSION="${PROJECT_VERSION}")
target_link_libraries(mazepress-compiler
    PUBLIC mazepress-core fmt::fmt
    PRIVATE Boost::program_options nlohmann_json::nlohmann_json PkgConfig::libraries Threads::Threads yaml-cpp::yaml-cpp
        ${csv_library})

add_executable(mazepress cli/main.cpp)
target_link_libraries(mazepress PRIVATE mazepress-compiler)
