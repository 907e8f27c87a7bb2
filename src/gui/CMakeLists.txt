find_package(wxWidgets 3.2 REQUIRED COMPONENTS core base)
pkg_check_modules(GTK REQUIRED IMPORTED_TARGET GLOBAL gtk+-3.0)

add_library(wx_widgets INTERFACE)
target_include_directories(wx_widgets SYSTEM INTERFACE ${wxWidgets_INCLUDE_DIRS})
target_compile_definitions(wx_widgets INTERFACE ${wxWidgets_DEFINITIONS})
target_link_libraries(wx_widgets INTERFACE ${wxWidgets_LIBRARIES})

add_room(gui)
target_link_libraries(inkling_gui PUBLIC inkling_app wx_widgets PkgConfig::GTK)
if(NOT CMAKE_UNITY_BUILD)
    target_precompile_headers(inkling_gui PRIVATE <wx/wx.h> <algorithm> <chrono> <filesystem> <functional> <map>)
endif()

add_executable(inkling main.cpp)
target_link_libraries(inkling PRIVATE inkling_gui)
install(TARGETS inkling)
install(FILES ${PROJECT_SOURCE_DIR}/resources/man/inkling.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
