# Compiles in the picture library, from templates/drawings/ and the packages of packages.cmake.
find_program(node_program NAMES node nodejs REQUIRED NO_CMAKE_FIND_ROOT_PATH)
set(library_source ${PROJECT_BINARY_DIR}/generated/library_data.cpp)
file(GLOB_RECURSE drawings CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/templates/drawings/*.svg)
add_custom_command(OUTPUT ${library_source}
    COMMAND ${node_program} ${CMAKE_CURRENT_LIST_DIR}/gather_library.mjs ${library_source}
        ${PROJECT_SOURCE_DIR}/templates/drawings ${line_art} ${colour_art} ${colour_art_notice} ${picture_names} ${languages}
    DEPENDS ${CMAKE_CURRENT_LIST_DIR}/gather_library.mjs ${PROJECT_SOURCE_DIR}/compiler/packages.cmake ${colour_art_notice}
        ${drawings} ${PROJECT_SOURCE_DIR}/templates/drawings ${PROJECT_SOURCE_DIR}/templates/drawings/poses) # A folder changes when a file goes.
set_source_files_properties(${library_source} PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
