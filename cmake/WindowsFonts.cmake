# Puts Inter into whatever links inkling_gui, since Windows does not come with it.

set(fonts ${CMAKE_CURRENT_BINARY_DIR}/fonts)
set(converter ${PROJECT_SOURCE_DIR}/tools/make_windows_font.py)
set(styles Regular Bold)
set(weights Regular SemiBold)
file(MAKE_DIRECTORY ${fonts})
foreach(style weight IN ZIP_LISTS styles weights)
    set(source /usr/share/fonts/opentype/inter/Inter-${weight}.otf)
    add_custom_command(OUTPUT ${fonts}/${style}.ttf
        COMMAND ${converter} ${source} ${fonts}/${style}.ttf DEPENDS ${converter} ${source})
endforeach()

add_library(windows_fonts OBJECT platform/fonts.rc)
target_include_directories(windows_fonts PRIVATE ${fonts})
set_source_files_properties(platform/fonts.rc PROPERTIES OBJECT_DEPENDS "${fonts}/Regular.ttf;${fonts}/Bold.ttf")
target_link_libraries(inkling_gui INTERFACE $<TARGET_OBJECTS:windows_fonts>)
add_dependencies(inkling_gui windows_fonts)
