find_package(GTest CONFIG REQUIRED)
include(GoogleTest)

# One program for each layer, from every *_test.cpp under its folder.
function(lodestar_tests layer folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*_test.cpp")
  add_executable(${layer}_tests ${sources})
  target_include_directories(${layer}_tests PRIVATE "${PROJECT_SOURCE_DIR}")
  target_compile_definitions(${layer}_tests PRIVATE LODESTAR_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_link_libraries(${layer}_tests PRIVATE lodestar::${layer} GTest::gmock GTest::gtest_main)
  gtest_discover_tests(${layer}_tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 600)
endfunction()

lodestar_tests(solver solver)
lodestar_tests(puzzles puzzles)
lodestar_tests(heuristics heuristics)
