find_package(GTest CONFIG REQUIRED)
include(GoogleTest)

# Tests take longer to optimise than to run. Those of the command still run the layers as released.
add_compile_options($<$<CONFIG:Release>:-O1>)

# It has no tests. It owns the precompiled headers, so that no program of tests needs another.
file(CONFIGURE OUTPUT empty.cpp CONTENT "")
add_executable(test_headers "${CMAKE_CURRENT_BINARY_DIR}/empty.cpp")
target_link_libraries(test_headers PRIVATE lodestar::solver GTest::gmock GTest::gtest_main)
lodestar_share_parsing(test_headers test_headers <gmock/gmock.h> <lodestar/solver/astar.hpp>)

# One program for each layer, from every *_test.cpp under its folder.
function(lodestar_tests layer)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${layer}/*_test.cpp")
  add_executable(${layer}_tests ${sources})
  target_include_directories(${layer}_tests PRIVATE "${PROJECT_SOURCE_DIR}")
  target_compile_definitions(${layer}_tests PRIVATE LODESTAR_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_link_libraries(${layer}_tests PRIVATE lodestar::${layer} GTest::gmock GTest::gtest_main)
  lodestar_share_parsing(${layer}_tests test_headers)
  gtest_discover_tests(${layer}_tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 600)
endfunction()

lodestar_tests(solver)
lodestar_tests(puzzles)
lodestar_tests(heuristics)
lodestar_tests(engine)
lodestar_tests(host)
lodestar_tests(cli)
target_link_libraries(puzzles_tests PRIVATE ZLIB::ZLIB)
# The host is tested through the command, and its program has all the tests with threads or ranks.
target_link_libraries(host_tests PRIVATE lodestar::cli)
foreach(tests host_tests cli_tests)
  target_link_libraries(${tests} PRIVATE nlohmann_json::nlohmann_json)
  target_compile_definitions(${tests} PRIVATE LODESTAR_PROGRAM="$<TARGET_FILE:lodestar>")
  add_dependencies(${tests} lodestar)
endforeach()
target_compile_definitions(cli_tests PRIVATE LODESTAR_EXAMPLES="$<TARGET_FILE_DIR:cube>")
add_dependencies(cli_tests cube rush-hour)
if(TARGET lodestar-mpi)
  target_compile_definitions(host_tests PRIVATE
    LODESTAR_MPI_PROGRAM="$<TARGET_FILE:lodestar-mpi>" LODESTAR_MPIEXEC="${MPIEXEC_EXECUTABLE}")
  add_dependencies(host_tests lodestar-mpi)
endif()

add_library(incomplete_types OBJECT solver/incomplete_types.cpp)
target_link_libraries(incomplete_types PRIVATE lodestar::solver)
function(expect_error fault expected)
  set(folders "$<TARGET_PROPERTY:incomplete_types,INCLUDE_DIRECTORIES>")
  add_test(NAME CompileError.${fault} COMMAND ${CMAKE_COMMAND}
    "-DCOMPILER=${CMAKE_CXX_COMPILER}" "-DINCLUDES=-I$<JOIN:${folders},$<SEMICOLON>-I>"
    "-DSOURCE=${CMAKE_CURRENT_SOURCE_DIR}/solver/incomplete_types.cpp"
    "-DFAULT=${fault}" "-DEXPECTED=${expected}"
    -P "${CMAKE_CURRENT_SOURCE_DIR}/solver/expect_error.cmake")
endfunction()
expect_error(NO_EQUALITY "needs operator==")
expect_error(NO_HASH "needs AbslHashValue")
expect_error(NO_GOAL "needs `bool is_goal")
expect_error(NO_SUCCESSORS "needs `void successors")
expect_error(NO_STARTS "needs `starts")
expect_error(DOUBLE_COST "lodestar::Fixed")
expect_error(DOUBLE_ESTIMATE "lodestar::Fixed")
expect_error(STEPPED_DOUBLE_ESTIMATE "Cost::floor")
expect_error(MOVE_AS_COST "takes x as a cost")
expect_error(NAME_AS_COST "takes x as a cost")
expect_error(COST_BEFORE_MOVE "in that order")
expect_error(NO_MOVE_TYPE "using Move = char")
expect_error(WRONG_MOVE_TYPE "a move of type Move")
expect_error(PUZZLE_WITHOUT_MOVE "with all three")
expect_error(UPWARD_INCLUDE "lodestar/puzzles/source.hpp")

find_package(Python3 REQUIRED COMPONENTS Interpreter)
add_test(NAME Signature.SearchesTakeTheStepsOnRecord
  COMMAND Python3::Interpreter "${PROJECT_SOURCE_DIR}/tools/bench/signature.py" $<TARGET_FILE:lodestar>)
add_test(NAME Exams.KeysAgreeWithAnIndependentStudent
  COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/exams/keys_test.py" $<TARGET_FILE:lodestar>)
add_test(NAME Exams.LatexCompiles
  COMMAND Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/exams/latex_test.py" $<TARGET_FILE:lodestar>)
add_subdirectory(layers)
add_subdirectory(manual)
