find_package(wxWidgets 3.2 REQUIRED COMPONENTS core base)
pkg_check_modules(GTK REQUIRED IMPORTED_TARGET GLOBAL gtk+-3.0)

add_room(gui)
target_include_directories(inkling_gui SYSTEM PUBLIC ${wxWidgets_INCLUDE_DIRS})
target_compile_definitions(inkling_gui PUBLIC ${wxWidgets_DEFINITIONS})
target_link_libraries(inkling_gui PUBLIC inkling_app ${wxWidgets_LIBRARIES} PkgConfig::GTK)
if(NOT CMAKE_UNITY_BUILD)
    target_precompile_headers(inkling_gui PRIVATE <wx/wx.h> <algorithm> <chrono> <filesystem> <functional> <map>)
endif()

add_executable(inkling main.cpp)
target_link_libraries(inkling PRIVATE inkling_gui)
install(TARGETS inkling)
