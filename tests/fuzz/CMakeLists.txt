# A libFuzzer program for each *_fuzz.cpp. They link only the readers, which are compiled here
# with coverage, so a fuzzing build needs none of the searches.
set(root "${PROJECT_SOURCE_DIR}")
file(GLOB readers CONFIGURE_DEPENDS
  "${root}/puzzles/source.cpp" "${root}/puzzles/detail/*.cpp"
  "${root}/puzzles/graph/*.cpp" "${root}/puzzles/graph/detail/*.cpp"
  "${root}/puzzles/grid/maze_text.cpp" "${root}/puzzles/grid/moving_ai.cpp"
  "${root}/puzzles/grid/picture.cpp" "${root}/puzzles/grid/detail/*.cpp"
  "${root}/puzzles/tiles/board.cpp" "${root}/puzzles/tiles/text.cpp"
  "${root}/puzzles/tiles/detail/*.cpp"
  "${root}/solver/fraction.cpp" "${root}/solver/detail/pages.cpp"
  "${root}/heuristics/expression.cpp")
list(FILTER readers EXCLUDE REGEX "/generate\\.cpp$")
foreach(name level reader replay detail/board_lines detail/collection detail/notes
    detail/run_length detail/slc)
  list(APPEND readers "${root}/puzzles/sokoban/${name}.cpp")
endforeach()

set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
add_library(fuzzed_readers STATIC ${readers})
target_compile_features(fuzzed_readers PUBLIC cxx_std_20)
target_include_directories(fuzzed_readers PUBLIC
  "${root}" "$<TARGET_PROPERTY:lodestar_heuristics,INCLUDE_DIRECTORIES>")
target_compile_options(fuzzed_readers PUBLIC
  ${sanitizers} -fsanitize=fuzzer-no-link -D_GLIBCXX_ASSERTIONS)
target_link_options(fuzzed_readers PUBLIC ${sanitizers} -fsanitize=fuzzer)
target_link_libraries(fuzzed_readers PUBLIC
  "$<TARGET_PROPERTY:lodestar_solver,INTERFACE_LINK_LIBRARIES>"
  Boost::graph Iconv::Iconv PNG::PNG pugixml::pugixml Threads::Threads)
lodestar_share_parsing(fuzzed_readers fuzzed_readers)

add_custom_target(fuzzers)
file(GLOB targets CONFIGURE_DEPENDS "*_fuzz.cpp")
foreach(source IN LISTS targets)
  cmake_path(GET source STEM name)
  add_executable(${name} "${source}")
  target_link_libraries(${name} PRIVATE fuzzed_readers)
  target_precompile_headers(${name} REUSE_FROM fuzzed_readers)
  add_dependencies(fuzzers ${name})
endforeach()
