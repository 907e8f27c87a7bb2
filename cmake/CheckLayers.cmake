# Fails the build when an include points against gui, cli -> app -> solver -> core,
# or when a toolkit is used outside its room.

set(barred_core "inkling/(solver|app|gui|cli)|wx|gtk|atk")
set(barred_solver "inkling/(app|gui|cli)|wx|gtk|atk")
set(barred_app "inkling/(gui|cli)|wx|gtk|atk")
set(barred_cli "inkling/gui|wx|gtk|atk")
set(barred_gui "inkling/cli|gtk|atk")

foreach(room core solver app cli gui)
    file(GLOB_RECURSE files ${ROOT}/src/${room}/*.cpp ${ROOT}/src/${room}/*.h ${ROOT}/include/inkling/${room}/*.h)
    list(REMOVE_ITEM files ${ROOT}/src/gui/platform/platform_gtk.cpp)
    list(FILTER files EXCLUDE REGEX "/src/app/system/")
    foreach(file IN LISTS files)
        file(STRINGS ${file} wrong REGEX "^#include [<\"](${barred_${room}})/")
        if(wrong)
            message(SEND_ERROR "${file}: ${room} may not have ${wrong}")
        endif()
    endforeach()
endforeach()
