add_room(cli)
target_link_libraries(inkling_cli PUBLIC inkling_app)

add_executable(inkling-cli main.cpp)
target_link_libraries(inkling-cli PRIVATE inkling_cli)

install(TARGETS inkling-cli)
