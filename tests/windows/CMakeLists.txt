# What the tests read the window with.
add_executable(screen_reader screen_reader.cpp)
# uuid comes first, since oleacc's own copies of the interfaces' ids are wrong in MinGW.
target_link_libraries(screen_reader PRIVATE uuid oleacc ole32 oleaut32 nlohmann_json::nlohmann_json)

# What bench/windows_speed.py measures against.
add_executable(empty_frame WIN32 EXCLUDE_FROM_ALL ../bench/empty_frame.cpp)
target_link_libraries(empty_frame PRIVATE wx_widgets)
# Stripped, as the installed program is.
target_link_options(empty_frame PRIVATE -s)
add_windows_resources(empty_frame "An empty frame")
