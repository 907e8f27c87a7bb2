add_room(cli)
target_link_libraries(inkling_cli PUBLIC inkling_app)

add_executable(inkling-cli main.cpp)
target_link_libraries(inkling-cli PRIVATE inkling_cli)
if(WIN32)
    add_windows_resources(inkling-cli "Inkling for the terminal")
endif()

install(TARGETS inkling-cli)
install(FILES ${PROJECT_SOURCE_DIR}/resources/man/inkling-cli.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
