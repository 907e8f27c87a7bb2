# Run by CPack on the staged files: Debian wants manual pages and the changelog compressed.
file(GLOB_RECURSE documents ${CPACK_TEMPORARY_DIRECTORY}/*.6 ${CPACK_TEMPORARY_DIRECTORY}/*/changelog)
execute_process(COMMAND gzip -9n ${documents} COMMAND_ERROR_IS_FATAL ANY)
