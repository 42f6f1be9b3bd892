file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(mazepress-core STATIC ${sources})
unite_by_folder(mazepress-core ${sources})
target_compile_options(mazepress-core PRIVATE $<$<CONFIG:Release>:-O3>) # Its loops over pixels gain from vector instructions.
target_include_directories(mazepress-core PUBLIC ${PROJECT_SOURCE_DIR})
