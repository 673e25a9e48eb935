# Someone else's project. It fetches Lodestar from LODESTAR_URL, or else finds an installed copy.
cmake_minimum_required(VERSION 3.25)
project(outside LANGUAGES CXX)

if(LODESTAR_URL)
  include(FetchContent)
  FetchContent_Declare(lodestar GIT_REPOSITORY "${LODESTAR_URL}" GIT_TAG main)
  FetchContent_MakeAvailable(lodestar)
else()
  find_package(lodestar 0.1 REQUIRED)
endif()

add_executable(outside outside.cpp)
target_link_libraries(outside PRIVATE lodestar::solver)
