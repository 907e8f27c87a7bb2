# The programs find their data beside the executable: through links in a build tree, so that an edited
# words.txt needs no rebuild, and in ../share/inkling once installed.

foreach(entry words.txt kb.txt icon.png resources)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${entry} ${PROJECT_BINARY_DIR}/${entry} SYMBOLIC)
endforeach()

set(data_destination ${CMAKE_INSTALL_DATADIR}/inkling)
file(RELATIVE_PATH INKLING_DATA_FROM_BIN ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/inkling)
install(FILES words.txt kb.txt icon.png DESTINATION ${data_destination})
install(DIRECTORY resources/languages resources/layouts resources/licences
    DESTINATION ${data_destination}/resources)
