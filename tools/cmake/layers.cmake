# lodestar_layer(NAME FOLDER DEPENDENCY...) builds the sources under FOLDER as lodestar::NAME.
#
# Each layer's include root holds only the link lodestar/NAME, so a layer sees the headers of those
# it links to and no others: an upward include does not compile.
function(lodestar_layer name folder)
  set(source "${PROJECT_SOURCE_DIR}/${folder}")
  set(root "${PROJECT_BINARY_DIR}/include/${name}")
  file(MAKE_DIRECTORY "${root}/lodestar")
  file(CREATE_LINK "${source}" "${root}/lodestar/${name}" SYMBOLIC)

  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${source}/*.cpp")
  list(REMOVE_ITEM sources "${source}/main.cpp")
  add_library(lodestar_${name} STATIC ${sources})
  add_library(lodestar::${name} ALIAS lodestar_${name})
  target_compile_features(lodestar_${name} PUBLIC cxx_std_20)
  target_include_directories(lodestar_${name} PUBLIC "$<BUILD_INTERFACE:${root}>")
  target_link_libraries(lodestar_${name} PUBLIC ${ARGN})
endfunction()
