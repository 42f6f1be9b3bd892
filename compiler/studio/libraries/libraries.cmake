# Builds for WebAssembly, from the sources that `unpack` leaves, the libraries that a native build finds installed.
# Their own build systems probe a host that is not there, and only a part of each is needed.
enable_language(C)
set(MAZEPRESS_SOURCES "" CACHE PATH "Where compiler/studio/libraries/unpack put the libraries")
set(from ${MAZEPRESS_SOURCES})
set(made ${PROJECT_BINARY_DIR}/libraries)

add_compile_options(-fwasm-exceptions -sSUPPORT_LONGJMP=wasm -ffile-prefix-map=${from}/= -ffile-prefix-map=${PROJECT_BINARY_DIR}/=)
add_link_options(-fwasm-exceptions -sSUPPORT_LONGJMP=wasm)

# library(NAME SOURCES pattern... [EXCEPT regex] INCLUDES folder... [DEFINES ...] [NEEDS ...] [AS_ONE_FILE [APART regex]])
# One file compiles many times faster. The sources APART have private names that clash with others.
function(library name)
    cmake_parse_arguments(PARSE_ARGV 1 its AS_ONE_FILE "EXCEPT;APART"  "SOURCES;INCLUDES;DEFINES;NEEDS")
    file(GLOB sources ${its_SOURCES})
    if(its_EXCEPT)
        list(FILTER sources EXCLUDE REGEX "/(${its_EXCEPT})\\.c[cp]*$")
    endif()
    add_library(${name} STATIC ${sources})
    set_target_properties(${name} PROPERTIES CXX_STANDARD 17 CXX_EXTENSIONS ON UNITY_BUILD ${its_AS_ONE_FILE} UNITY_BUILD_BATCH_SIZE 0)
    target_compile_options(${name} PRIVATE -w)
    target_compile_definitions(${name} PRIVATE ${its_DEFINES})
    target_include_directories(${name} SYSTEM PUBLIC ${its_INCLUDES})
    target_link_libraries(${name} PUBLIC ${its_NEEDS})
    list(FILTER sources INCLUDE REGEX "/(${its_APART})\\.c[cp]*$")
    set_source_files_properties(${sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

function(write_header path text)
    file(CONFIGURE OUTPUT ${made}/${path} CONTENT "${text}\n")
endfunction()

library(fmt SOURCES ${from}/fmt/src/format.cc INCLUDES ${from}/fmt/include)
add_library(fmt::fmt ALIAS fmt)

add_library(nlohmann_json::nlohmann_json INTERFACE IMPORTED)
target_include_directories(nlohmann_json::nlohmann_json INTERFACE ${from}/nlohmann-json/usr/include)

library(program_options SOURCES ${from}/boost/libs/program_options/src/*.cpp EXCEPT winmain INCLUDES ${from}/boost/include AS_ONE_FILE)
target_compile_definitions(program_options PUBLIC BOOST_NO_CXX98_FUNCTION_BASE)
add_library(Boost::program_options ALIAS program_options)
add_library(Boost::headers INTERFACE IMPORTED)
target_include_directories(Boost::headers INTERFACE ${from}/boost/include)
target_compile_definitions(Boost::headers INTERFACE BOOST_NO_CXX98_FUNCTION_BASE)

library(yaml-cpp SOURCES ${from}/yaml-cpp/src/*.cpp EXCEPT "emit.*|nodeevents|convert" INCLUDES ${from}/yaml-cpp/include AS_ONE_FILE)
add_library(yaml-cpp::yaml-cpp ALIAS yaml-cpp)

library(csv SOURCES ${from}/libcsv/libcsv.c INCLUDES ${from}/libcsv)
library(pugixml SOURCES ${from}/pugixml/src/pugixml.cpp INCLUDES ${from}/pugixml/src DEFINES PUGIXML_NO_XPATH)
library(gumbo SOURCES ${from}/gumbo/src/*.c INCLUDES ${from}/gumbo/src)
library(lcms2 SOURCES ${from}/lcms2/src/*.c INCLUDES ${from}/lcms2/include DEFINES CMS_NO_PTHREADS)
library(deflate SOURCES ${from}/libdeflate/lib/*.c INCLUDES ${from}/libdeflate)
library(zlib SOURCES ${from}/zlib/*.c EXCEPT "gz.*" INCLUDES ${from}/zlib)

file(COPY ${from}/minizip/unzip.h ${from}/minizip/ioapi.h DESTINATION ${made}/minizip/minizip)
library(minizip SOURCES ${from}/minizip/unzip.c ${from}/minizip/ioapi.c INCLUDES ${made}/minizip DEFINES USE_FILE32API NEEDS zlib)

file(COPY ${from}/qrcodegen/cpp/qrcodegen.hpp DESTINATION ${made}/qrcodegen/qrcodegen)
library(qrcodegen SOURCES ${from}/qrcodegen/cpp/qrcodegen.cpp INCLUDES ${made}/qrcodegen)

file(COPY ${from}/clipper/cpp/clipper.hpp DESTINATION ${made}/clipper/polyclipping)
library(clipper SOURCES ${from}/clipper/cpp/clipper.cpp INCLUDES ${made}/clipper)

configure_file(${from}/libpng/scripts/pnglibconf.h.prebuilt ${made}/png/pnglibconf.h COPYONLY)
library(png SOURCES ${from}/libpng/png*.c EXCEPT pngtest INCLUDES ${from}/libpng ${made}/png NEEDS zlib)

function(configure_jpeg)
    set(JPEG_LIB_VERSION 62)
    set(VERSION 2.1.5)
    set(LIBJPEG_TURBO_VERSION_NUMBER 2001005)
    set(D_ARITH_CODING_SUPPORTED ON)
    set(MEM_SRCDST_SUPPORTED ON)
    set(BITS_IN_JSAMPLE 8)
    set(INLINE inline)
    set(SIZE_T 4)
    foreach(header jconfig jconfigint jversion)
        configure_file(${from}/libjpeg-turbo/${header}.h.in ${made}/jpeg/${header}.h)
    endforeach()
endfunction()
configure_jpeg()
set(parts jaricom jc* jd* jerror jfdct* jidct* jmem* jquant* jsimd_none jutils)
list(TRANSFORM parts REPLACE ".+" "${from}/libjpeg-turbo/\\0.c")
library(jpeg SOURCES ${parts} EXCEPT "j[cd].*(-tj|565|ext)|jcarith|jcicc|jcstest|jdatadst" INCLUDES ${from}/libjpeg-turbo ${made}/jpeg)

write_header(exif/config.h "#define GETTEXT_PACKAGE \"libexif\"")
write_header(exif/libexif/_stdint.h "#include <stdint.h>")
library(exif SOURCES ${from}/libexif/libexif/*.c ${from}/libexif/libexif/*/*.c INCLUDES ${from}/libexif ${made}/exif)

# The seed of its hash tables is all that it would want random bytes for.
write_header(expat/expat_config.h [[
#define BYTEORDER 1234
#define XML_CONTEXT_BYTES 1024
#define XML_DTD 1
#define XML_NS 1
#define XML_POOR_ENTROPY 1]])
library(expat SOURCES ${from}/expat/expat/lib/xml*.c EXCEPT "xmltok_.*" INCLUDES ${from}/expat/expat/lib ${made}/expat)

library(harfbuzz SOURCES ${from}/harfbuzz/src/harfbuzz-subset.cc INCLUDES ${from}/harfbuzz/src DEFINES HB_NO_MT)

# Only to look up the CIDs of a CFF font.
write_header(freetype/modules.h [[
FT_USE_MODULE(FT_Driver_ClassRec, cff_driver_class)
FT_USE_MODULE(FT_Module_Class, psaux_module_class)
FT_USE_MODULE(FT_Module_Class, psnames_module_class)
FT_USE_MODULE(FT_Module_Class, sfnt_module_class)]])
set(parts base/ftbase base/ftbitmap base/ftcid base/ftdebug base/ftinit base/ftmm base/ftsystem cff/cff gzip/ftgzip psaux/psaux
    psnames/psnames sfnt/sfnt)
list(TRANSFORM parts REPLACE ".+" "${from}/freetype/src/\\0.c")
library(freetype SOURCES ${parts} INCLUDES ${from}/freetype/include NEEDS zlib
    DEFINES FT2_BUILD_LIBRARY FT_CONFIG_OPTION_SYSTEM_ZLIB FT_CONFIG_MODULES_H="${made}/freetype/modules.h")

write_header(icu/data.c "_Alignas(16) const unsigned char icudt72_dat[] = {\n#embed \"${from}/icu/icudt72l.dat\"\n};")
library(icu SOURCES ${from}/icu/source/common/*.cpp ${made}/icu/data.c INCLUDES ${from}/icu/source/common
    DEFINES U_COMMON_IMPLEMENTATION U_STATIC_IMPLEMENTATION U_ENABLE_DYLOAD=0 UCONFIG_NO_FILE_IO=1 UCONFIG_NO_SERVICE=1
        UCONFIG_NO_IDNA=1 UCONFIG_NO_COLLATION=1 UCONFIG_NO_FORMATTING=1
    AS_ONE_FILE APART "loclikelysubtags|ucase|uchar|ucharstriebuilder|ucnv_(bld|io|u32)|ucnvisci|umutablecptrie|unames|\
uniset(_props)?|ures(bund|data)|uscript_props|usprep|ustrcase|utext|util|utrie.*|uvect.*")

function(configure_podofo)
    set(PODOFO_VERSION_MAJOR 0)
    set(PODOFO_VERSION_MINOR 9)
    set(PODOFO_VERSION_PATCH 8)
    foreach(feature UNIQUE_PTR STRINGS_H ARPA_INET_H CTYPE_H STDINT_H SYS_TYPES_H)
        set(PODOFO_HAVE_${feature} ON)
    endforeach()
    foreach(bits 8 16 32 64)
        set(PDF_INT${bits}_TYPENAME int${bits}_t)
        set(PDF_UINT${bits}_TYPENAME uint${bits}_t)
    endforeach()
    set(SZ_INT64 8)
    set(SZ_LONG 4)
    configure_file(${from}/podofo/podofo_config.h.in ${made}/podofo/podofo_config.h)
endfunction()
configure_podofo()
library(podofo SOURCES ${from}/podofo/src/podofo/base/*.cpp EXCEPT "PdfColor|PdfCanvas|PdfImmediateWriter"
    INCLUDES ${from}/podofo/src ${from}/podofo/src/podofo ${made}/podofo DEFINES BUILDING_PODOFO NEEDS zlib freetype AS_ONE_FILE)

set(PIXMAN_VERSION_MAJOR 0)
set(PIXMAN_VERSION_MINOR 42)
set(PIXMAN_VERSION_MICRO 2)
configure_file(${from}/pixman/pixman/pixman-version.h.in ${made}/pixman/pixman-version.h)
library(pixman SOURCES ${from}/pixman/pixman/pixman*.c EXCEPT "pixman-(arm-.*|mips-.*|mmx|sse2|ssse3|vmx|region)"
    INCLUDES ${from}/pixman/pixman ${made}/pixman DEFINES PACKAGE=pixman PIXMAN_NO_TLS)

# Only the surface that draws in memory.
write_header(cairo/cairo-features.h "#define CAIRO_FEATURES_H\n#define CAIRO_HAS_IMAGE_SURFACE 1\n#define CAIRO_HAS_USER_FONT 1")
file(READ ${from}/cairo/src/Makefile.sources parts)
string(REGEX MATCH "\ncairo_sources = [^$]*" parts "${parts}")
string(REGEX MATCHALL "cairo[a-z0-9-]*\\.c" parts "${parts}")
list(TRANSFORM parts PREPEND ${from}/cairo/src/)
library(cairo SOURCES ${parts} INCLUDES ${from}/cairo/src ${made}/cairo NEEDS pixman
    DEFINES CAIRO_NO_MUTEX HAVE_CXX11_ATOMIC_PRIMITIVES HAVE_STDINT_H HAVE_UINT64_T)

set(compiler_libraries Boost::headers cairo clipper csv deflate exif expat freetype gumbo harfbuzz icu jpeg lcms2 minizip png podofo
    pugixml qrcodegen yaml-cpp)
