add_library(inkling_solver INTERFACE)
target_link_libraries(inkling_solver INTERFACE inkling_core Threads::Threads)
