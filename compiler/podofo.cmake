# Refuses a PoDoFo that the PDF writer was not written for. Its pkg-config file has no version, so this reads its header.
find_package(PkgConfig REQUIRED)
pkg_check_modules(podofo QUIET libpodofo)
find_file(podofo_header NAMES podofo/auxiliary/podofo_config.h podofo/base/podofo_config.h
    HINTS ${podofo_INCLUDEDIR} ${podofo_INCLUDE_DIRS} NO_CACHE)
set(podofo_found "none")
if(podofo_header)
    file(STRINGS ${podofo_header} podofo_numbers REGEX "^#define PODOFO_VERSION_(MAJOR|MINOR|PATCH) ")
    list(TRANSFORM podofo_numbers REPLACE "[^0-9]" "")
    list(JOIN podofo_numbers "." podofo_found)
endif()
if(NOT podofo_found MATCHES "^0\\.9\\.([89]|[1-9][0-9])$")
    message(FATAL_ERROR "mazepress needs PoDoFo 0.9.8, and found ${podofo_found}. Version 0.10 changed the interface. "
        "On Debian 12 or 13, install libpodofo-dev. Elsewhere, build 0.9.8 and add its prefix to CMAKE_PREFIX_PATH.")
endif()
