cmake_minimum_required(VERSION 3.22)
project(mazepress VERSION 1.0.0 DESCRIPTION "Compiles a YAML manifest into a print-true PDF of mazes" LANGUAGES CXX)

option(MAZEPRESS_TESTS "Build the tests and the benchmark" OFF)
option(MAZEPRESS_WERROR "Treat compiler warnings as errors" OFF)
set(MAZEPRESS_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# A fused multiply-add rounds differently, and a seed must give the same maze on every processor.
add_compile_options(-ffp-contract=off -Wall -Wextra -Wpedantic -Wconversion)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    add_compile_options(-Wno-restrict) # GCC 12 raises it falsely on "text" + std::string (GCC bug 105329).
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_UNITY_BUILD)
    add_compile_options(-Wno-subobject-linkage) # GCC takes the sources that a unity file includes for headers.
endif()
add_compile_options(-ffile-prefix-map=${PROJECT_SOURCE_DIR}/=) # The program holds no path of the machine that built it.
if(MAZEPRESS_WERROR)
    add_compile_options(-Werror)
endif()
if(MAZEPRESS_SANITIZE)
    add_compile_options(-fsanitize=${MAZEPRESS_SANITIZE} -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${MAZEPRESS_SANITIZE})
endif()

# With -DCMAKE_UNITY_BUILD=ON, compiles each folder of the sources as one file: a quicker first build.
function(unite_by_folder target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    foreach(source IN LISTS ARGN)
        get_filename_component(folder ${source} DIRECTORY)
        get_filename_component(folder ${folder} NAME)
        set_property(SOURCE ${source} PROPERTY UNITY_GROUP ${folder})
    endforeach()
endfunction()

include(compiler/libraries.cmake)
include(compiler/packages.cmake)
add_subdirectory(core)
add_subdirectory(compiler)
include(compiler/install/install.cmake)
if(MAZEPRESS_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
