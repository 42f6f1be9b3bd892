# Finds the libraries that the compiler is built on.
find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS program_options)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
find_library(csv_library csv REQUIRED)
find_library(clipper_library polyclipping REQUIRED)

find_package(yaml-cpp REQUIRED)
if(NOT TARGET yaml-cpp::yaml-cpp) # Before 0.8 it had no namespace.
    add_library(yaml-cpp::yaml-cpp ALIAS yaml-cpp)
endif()

include(${CMAKE_CURRENT_LIST_DIR}/podofo.cmake)
pkg_check_modules(libraries REQUIRED IMPORTED_TARGET
    cairo expat freetype2 gumbo harfbuzz>=6 harfbuzz-subset icu-uc lcms2 libdeflate libexif libjpeg libpng libpodofo
    minizip pugixml qrcodegencpp)
pkg_check_modules(fontconfig REQUIRED IMPORTED_TARGET fontconfig)

set(compiler_libraries PkgConfig::libraries yaml-cpp::yaml-cpp ${csv_library} ${clipper_library})
set(host_libraries PkgConfig::fontconfig Threads::Threads)
