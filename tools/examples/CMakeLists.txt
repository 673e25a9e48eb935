# This folder is also a project of its own, which needs only an installed Lodestar.
if(NOT TARGET lodestar::solver)
  cmake_minimum_required(VERSION 3.25)
  project(lodestar_examples LANGUAGES CXX)
  find_package(lodestar REQUIRED COMPONENTS cli)
endif()

set(CMAKE_UNITY_BUILD OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/examples")

add_executable(pancake pancake.cpp)
target_link_libraries(pancake PRIVATE lodestar::solver)

add_executable(cube-census cube_census.cpp)
target_link_libraries(cube-census PRIVATE lodestar::solver)

add_executable(cube cube.cpp)
target_link_libraries(cube PRIVATE lodestar::cli)

add_executable(rush-hour rush_hour.cpp)
target_link_libraries(rush-hour PRIVATE lodestar::cli)
