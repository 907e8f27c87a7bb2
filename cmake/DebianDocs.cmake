# Run by CPack on the staged files: Debian wants a copyright file, and manual pages and the changelog compressed.
set(copyright ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share/doc/inkling/copyright)
execute_process(COMMAND python3 ${CMAKE_CURRENT_LIST_DIR}/../tools/debian_copyright.py
    OUTPUT_FILE ${copyright} COMMAND_ERROR_IS_FATAL ANY)
file(CHMOD ${copyright} PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)

file(GLOB_RECURSE documents ${CPACK_TEMPORARY_DIRECTORY}/*.6 ${CPACK_TEMPORARY_DIRECTORY}/*/changelog)
execute_process(COMMAND gzip -9n ${documents} COMMAND_ERROR_IS_FATAL ANY)
