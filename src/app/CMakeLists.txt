find_package(SQLite3 REQUIRED)

add_room(app)
target_link_libraries(inkling_app PUBLIC inkling_solver CLI11::CLI11 PRIVATE SQLite::SQLite3)
target_compile_definitions(inkling_app PRIVATE
    INKLING_VERSION="${PROJECT_VERSION}" INKLING_DATA_FROM_BIN="${INKLING_DATA_FROM_BIN}")
