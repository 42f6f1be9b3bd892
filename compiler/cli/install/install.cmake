# What `cmake --install` and the Debian package hold.
include(GNUInstallDirs)

add_executable(mazepress-generate ${CMAKE_CURRENT_LIST_DIR}/generate.cpp)
target_link_libraries(mazepress-generate PRIVATE mazepress-host)

set(generated ${PROJECT_BINARY_DIR}/generated)
add_custom_command(
    OUTPUT ${generated}/mazepress.1 ${generated}/mazepress.bash ${generated}/_mazepress ${generated}/keys.md
    COMMAND mazepress-generate ${generated}
    DEPENDS mazepress-generate)
add_custom_target(mazepress-manuals ALL DEPENDS ${generated}/mazepress.1)

include(${CMAKE_CURRENT_LIST_DIR}/notices.cmake)

install(TARGETS mazepress)
install(FILES ${generated}/mazepress.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${generated}/mazepress.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME mazepress)
install(FILES ${generated}/_mazepress DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${generated}/copyright TYPE DOC)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs ${PROJECT_SOURCE_DIR}/samples ${PROJECT_SOURCE_DIR}/templates TYPE DOC
    PATTERN "*.pdf" EXCLUDE PATTERN "*.d" EXCLUDE PATTERN out EXCLUDE PATTERN run EXCLUDE PATTERN "*.sh" EXCLUDE)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The mazepress maintainers <maintainers@mazepress.example>" CACHE STRING
    "Who answers for the Debian package. The default address reaches nobody.")
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/debian.cmake)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "${PROJECT_DESCRIPTION}")
set(CPACK_PACKAGE_DESCRIPTION "Lays out worksheets and puzzle books from a YAML manifest,\nwith the answer keys at the back.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-sil-andika, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-noto-core, fonts-noto-cjk")
include(CPack)
