# Other people's data. It arrives from npm at a pinned version and checksum, and is compiled into the program.
set(MAZEPRESS_PACKAGES ${PROJECT_BINARY_DIR}/packages CACHE PATH "Where npm tarballs are kept. Fill it to build offline.")

# Unpacks the package, and sets FOLDER to where it is.
function(unpack_npm_package name version sha256 folder)
    set(tarball ${MAZEPRESS_PACKAGES}/${name}-${version}.tgz)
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
    file(ARCHIVE_EXTRACT INPUT ${tarball} DESTINATION ${PROJECT_BINARY_DIR}/unpacked/${name})
    set(${folder} ${PROJECT_BINARY_DIR}/unpacked/${name}/package PARENT_SCOPE)
endfunction()

unpack_npm_package(naughty-words 1.2.0 c34b05e10a97ec7b9e0c3dd91d09888187c0f08d0812eaea79679795585b217e naughty_words)
unpack_npm_package(cuss 2.2.0 66b19c6086d3fb3eac3769daf97dd695290ecc24b0fddbc30688418c629b776f cuss)
