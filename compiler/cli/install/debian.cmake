# CPack runs this on the staged files, to bring them into line with Debian's policy.
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)

string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${share}/doc/mazepress/changelog
    "mazepress (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
    "  * Version ${CPACK_PACKAGE_VERSION}, as README.md describes it.\n\n"
    " -- ${CPACK_PACKAGE_CONTACT}  ${date}\n")

execute_process(COMMAND gzip -9nf ${share}/doc/mazepress/changelog ${share}/man/man1/mazepress.1 COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND chmod -R u=rwX,go=rX ${CPACK_TEMPORARY_DIRECTORY} COMMAND_ERROR_IS_FATAL ANY)
