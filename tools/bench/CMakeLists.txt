find_package(benchmark CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS "*.cpp")
add_executable(lodestar-bench ${sources})
set_target_properties(lodestar-bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
target_link_libraries(lodestar-bench PRIVATE lodestar::heuristics benchmark::benchmark)
