find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS unit_test_framework)
# support/pronouncing.cpp reads this from where it is unpacked.
unpack_npm_package(cmu-pronouncing-dictionary 3.0.0 ca16ac157e95277ffe1ca105a5ca2c833a15626024f15711c2a425da367b68ce
    pronunciations package/index.js)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
file(GLOB_RECURSE suites CONFIGURE_DEPENDS *_test.cpp)
set(MAZEPRESS_SUITES_LEFT_OUT "" CACHE STRING "Suites that are neither compiled nor run, such as recipe|schema")
list(FILTER suites EXCLUDE REGEX "/(${MAZEPRESS_SUITES_LEFT_OUT})_test\\.cpp$")
string(LENGTH "${MAZEPRESS_SANITIZE}" sanitized)
add_executable(mazepress-tests ${support} ${suites})
unite_by_folder(mazepress-tests ${support} ${suites})
add_dependencies(mazepress-tests mazepress mazepress-manuals)
target_link_libraries(mazepress-tests PRIVATE mazepress-host Boost::unit_test_framework nlohmann_json::nlohmann_json
    yaml-cpp::yaml-cpp)
target_compile_definitions(mazepress-tests PRIVATE
    SOURCE_FOLDER="${PROJECT_SOURCE_DIR}" BUILD_FOLDER="${PROJECT_BINARY_DIR}" SANITIZED=$<BOOL:${sanitized}>)
# The tests spend their time in other programs, so a quick compile matters more than quick code.
target_compile_options(mazepress-tests PRIVATE -O0)
if(MAZEPRESS_SANITIZE MATCHES undefined)
    target_compile_options(mazepress-tests PRIVATE -fno-sanitize=undefined -g0)
endif()
target_precompile_headers(mazepress-tests PRIVATE <boost/test/unit_test.hpp> <fmt/format.h> <nlohmann/json.hpp>)
# The exceptions: these files visit every pixel.
set_source_files_properties(support/clear_way.cpp support/page_faults.cpp support/printed_scene.cpp support/raster.cpp
    support/regions.cpp
    PROPERTIES COMPILE_OPTIONS -O2 SKIP_PRECOMPILE_HEADERS ON)

# NAME_test.cpp holds the suite NAME_tests.
foreach(suite IN LISTS suites)
    get_filename_component(name ${suite} NAME_WE)
    add_test(NAME ${name} COMMAND mazepress-tests --run_test=${name}s)
    if(name MATCHES "^(renderers|random_packs|photographs|limits|lock)")
        set_tests_properties(${name} PROPERTIES COST 50) # The longest start first.
    endif()
endforeach()
if(NOT MAZEPRESS_SANITIZE)
    add_test(NAME install_test COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install/run ${PROJECT_BINARY_DIR})
endif()

add_executable(mazepress-benchmark benchmark/benchmark.cpp support/tricks.cpp)
add_dependencies(mazepress-benchmark mazepress)
target_compile_definitions(mazepress-benchmark PRIVATE SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
target_link_libraries(mazepress-benchmark PRIVATE mazepress-compiler nlohmann_json::nlohmann_json)

# Other builds leave the fuzzers out. .ci/singly keeps them up with the code.
if(MAZEPRESS_SANITIZE MATCHES fuzzer)
    add_custom_target(fuzzers)
    file(GLOB fuzzers CONFIGURE_DEPENDS fuzz/*_fuzzer.cpp)
    list(TRANSFORM fuzzers REPLACE ".*/(.*)_fuzzer.cpp" "\\1")
    foreach(reader IN LISTS fuzzers)
        add_executable(${reader}-fuzzer fuzz/${reader}_fuzzer.cpp)
        target_link_libraries(${reader}-fuzzer PRIVATE mazepress-compiler -fsanitize=fuzzer z)
        add_dependencies(fuzzers ${reader}-fuzzer)
    endforeach()
endif()
