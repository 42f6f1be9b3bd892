# The two WebAssembly programs: the command line for Node, and the studio's engine for a browser's worker.
function(wasm_program name folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_executable(${name} ${sources})
    target_link_libraries(${name} PRIVATE embind)
    # -O2 here would add binaryen's optimiser: two minutes a build, and the one that conda-forge pairs with it fails.
    target_link_options(${name} PRIVATE -O1 -Wno-version-check -sMODULARIZE -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB
        -sDYNAMIC_EXECUTION=0 ${ARGN})
endfunction()

# libc++ counts std::jthread as experimental. None can start here, and the pool allows for that.
target_compile_options(mazepress-host PUBLIC -fexperimental-library)

wasm_program(command node -sENVIRONMENT=node -sNODERAWFS -sMAXIMUM_MEMORY=4GB -sEXIT_RUNTIME -sEXPORTED_RUNTIME_METHODS=ENV,FS)
target_sources(command PRIVATE ../cli/main.cpp)
target_link_libraries(command PRIVATE mazepress-host harfbuzz)

wasm_program(engine engine -sENVIRONMENT=worker -sFILESYSTEM=0 -sIMPORTED_MEMORY -sINITIAL_MEMORY=32MB --no-entry)
target_link_libraries(engine PRIVATE mazepress-compiler)

# The notices of what is linked in, besides the libraries that `unpack` knows.
function(write_notice name)
    set(text "")
    foreach(file IN LISTS ARGN)
        file(READ ${file} part)
        string(APPEND text "${part}")
    endforeach()
    file(WRITE ${PROJECT_BINARY_DIR}/notices/${name}.txt "${text}")
endfunction()
write_notice(emscripten ${EMSCRIPTEN_ROOT_PATH}/LICENSE)
write_notice(musl ${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT)
write_notice(libc++ ${EMSCRIPTEN_ROOT_PATH}/system/lib/libcxx/LICENSE.TXT)
write_notice(naughty-words ${naughty_words}/README.md ${naughty_words}/LICENSE)
write_notice(cuss ${cuss}/license)
write_notice(noto-emoji ${line_art}/LICENSE_FONT)
write_notice(fluent-emoji ${colour_art_notice})
write_notice(grandstander ${playful_font}/LICENSE_FONT)
write_notice(yeseva-one ${stately_font}/LICENSE_FONT)
write_notice(katex-math-italic ${maths_font_notice})
write_notice(unicode-cldr ${picture_names}/LICENSE)
write_notice(compact-icc-profiles ${press_profiles}/LICENSE)
