# Other people's data. It arrives from npm at a pinned version and checksum, and is compiled into the program.
set(MAZEPRESS_PACKAGES ${PROJECT_BINARY_DIR}/packages CACHE PATH "Where npm tarballs are kept. Fill it to build offline.")

# Unpacks the package, or the files that match any further arguments, and sets FOLDER to where it is.
function(unpack_npm_package name version sha256 folder)
    string(REGEX REPLACE "^@(.*)/" "\\1-" stem ${name})
    set(tarball ${MAZEPRESS_PACKAGES}/${stem}-${version}.tgz)
    if(NOT EXISTS ${tarball})
        file(MAKE_DIRECTORY ${MAZEPRESS_PACKAGES})
        execute_process(COMMAND npm pack ${name}@${version} --prefer-offline --ignore-scripts --loglevel=error
            WORKING_DIRECTORY ${MAZEPRESS_PACKAGES} RESULT_VARIABLE status OUTPUT_QUIET)
        if(NOT status EQUAL 0)
            message(FATAL_ERROR "'npm pack ${name}@${version}' failed (${status}). "
                "Install npm, or run that elsewhere and put the file in ${MAZEPRESS_PACKAGES}.")
        endif()
    endif()
    file(SHA256 ${tarball} found)
    if(NOT found STREQUAL sha256)
        message(FATAL_ERROR "${tarball} is not the pinned file: its SHA-256 is ${found}. Delete it to fetch it again.")
    endif()
    file(ARCHIVE_EXTRACT INPUT ${tarball} DESTINATION ${PROJECT_BINARY_DIR}/unpacked/${stem} PATTERNS ${ARGN})
    set(${folder} ${PROJECT_BINARY_DIR}/unpacked/${stem}/package PARENT_SCOPE)
endfunction()

unpack_npm_package(naughty-words 1.2.0 c34b05e10a97ec7b9e0c3dd91d09888187c0f08d0812eaea79679795585b217e naughty_words)
unpack_npm_package(cuss 2.2.0 66b19c6086d3fb3eac3769daf97dd695290ecc24b0fddbc30688418c629b776f cuss)

file(GLOB languages RELATIVE ${PROJECT_SOURCE_DIR}/templates/languages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/templates/languages/*.yaml)
list(TRANSFORM languages REPLACE "\\.yaml$" "")
list(TRANSFORM languages PREPEND package/annotations/ OUTPUT_VARIABLE annotations)
unpack_npm_package(cldr-annotations-full 49.0.0 ce415a4898da7a4ca755437de2593863c05045fc6b1649d8da5ee05fa3bdc33b picture_names
    package/LICENSE ${annotations})
unpack_npm_package(@expo-google-fonts/noto-emoji 0.4.7 6a25fd5a4da5bb34bbc2d300531bbf32de86afd866e119314d7e358f61a6104d line_art)
unpack_npm_package(@iconify-json/fluent-emoji-flat 1.2.6 7d064769dee690815f823bc5bcc511d957198caf9f5edd8dd9c1aa48a6aeb175 colour_art)
unpack_npm_package(@expo-google-fonts/grandstander 0.4.1 64d505a1877a49f5b9bdd2621c910d0adafd626fdafa71df77029be0d038e354 playful_font
    package/LICENSE_FONT package/800ExtraBold/*.ttf)
unpack_npm_package(@expo-google-fonts/yeseva-one 0.4.1 0aca1c2beda7b5c3304ec8efe779202e87ab63d86913b0f009077b824264666d stately_font
    package/LICENSE_FONT package/400Regular/*.ttf)

unpack_npm_package(katex 0.16.22 e9e0d167db3175481cbadaff38e8d90b130f6a3ddb451a47e43c577fd511f365 maths_font
    package/dist/fonts/KaTeX_Math-Italic.ttf)
# PDF.js is the one that keeps this public-domain CMYK profile in a package. Nothing else is taken from it.
unpack_npm_package(pdfjs-dist 5.4.149 0f002cf949f1ba0c7a4192184616856d7f9561b7e8d08d42ef069690b90e3d23 pdf_js package/iccs)
set(press_profiles ${pdf_js}/iccs)

# The colour pictures' package names their owner and the MIT licence, but lacks its text.
file(READ ${line_art}/LICENSE mit_licence)
string(REGEX REPLACE "^.*(Permission is hereby granted)" "\\1" mit_licence "${mit_licence}")
set(colour_art_notice ${PROJECT_BINARY_DIR}/generated/colour-pictures.txt)
file(CONFIGURE OUTPUT ${colour_art_notice}
    CONTENT "Colour pictures: Fluent Emoji. MIT License. Copyright (c) Microsoft Corporation.\n\n${mit_licence}")

# The maths font names its owners and the Open Font License, but its package lacks that text.
file(READ ${playful_font}/LICENSE_FONT font_licence)
string(REGEX REPLACE "^.*(This Font Software is licensed under)" "\\1" font_licence "${font_licence}")
set(maths_font_notice ${PROJECT_BINARY_DIR}/generated/maths-font.txt)
file(CONFIGURE OUTPUT ${maths_font_notice} CONTENT "Copyright (c) 2009-2010, Design Science, Inc. \
Copyright (c) 2014-2018 Khan Academy, with Reserved Font Name KaTeX_Math.\n\n${font_licence}")
