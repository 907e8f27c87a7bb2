find_package(GTest REQUIRED)
find_package(benchmark REQUIRED)
find_package(rapidcheck REQUIRED)

# The GoogleTest program NAME_tests, from every source in tests/NAME.
function(add_room_tests name)
    file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
    if(NOT sources)
        return()
    endif()
    add_executable(${name}_tests ${sources})
    target_include_directories(${name}_tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/src)
    target_compile_definitions(${name}_tests PRIVATE INKLING_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    # Tests gain nothing from optimisation, and take several times as long to compile with it.
    target_compile_options(${name}_tests PRIVATE -O0)
    target_link_libraries(${name}_tests PRIVATE inkling_${name} inkling_app GTest::gmock_main rapidcheck)
    add_test(NAME ${name} COMMAND ${name}_tests --gtest_brief=1)
    set_tests_properties(${name} PROPERTIES ENVIRONMENT RC_PARAMS=seed=236)
endfunction()

# The pytest files in tests/NAME, which find the programs through INKLING_BUILD_DIR.
function(add_python_tests name)
    add_test(NAME ${name}
        COMMAND /usr/bin/python3 -B -m pytest -q -p no:cacheprovider ${CMAKE_CURRENT_SOURCE_DIR}/${name})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT INKLING_BUILD_DIR=${PROJECT_BINARY_DIR})
endfunction()

add_room_tests(core)
add_room_tests(solver)
add_room_tests(app)
add_python_tests(words)
add_python_tests(cli)
if(INKLING_DESKTOP)
    add_room_tests(gui)
    add_python_tests(desktop)
    # The longest suite starts first, and the others run beside it.
    set_tests_properties(desktop PROPERTIES COST 1000)
endif()

# Each tests/bench/NAME.cpp is a Google Benchmark program; the target `benchmarks` builds them all.
add_custom_target(benchmarks)
file(GLOB benchmark_sources CONFIGURE_DEPENDS bench/*_bench.cpp)
foreach(source IN LISTS benchmark_sources)
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} EXCLUDE_FROM_ALL ${source})
    target_include_directories(${name} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/src)
    target_compile_definitions(${name} PRIVATE INKLING_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    target_link_libraries(${name} PRIVATE inkling_app benchmark::benchmark_main)
    add_dependencies(benchmarks ${name})
endforeach()

# What bench/desktop_speed.py measures with.
if(TARGET PkgConfig::GTK)
    add_executable(empty_frame EXCLUDE_FROM_ALL bench/empty_frame.cpp)
    target_link_libraries(empty_frame PRIVATE wx_widgets)
    add_library(paint_probe MODULE EXCLUDE_FROM_ALL bench/paint_probe.cpp)
    target_link_libraries(paint_probe PRIVATE PkgConfig::GTK)
    set_target_properties(paint_probe PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
    add_dependencies(benchmarks empty_frame paint_probe)
endif()
