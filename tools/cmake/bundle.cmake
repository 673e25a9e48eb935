# Runs while the tarball is made. It copies the shared libraries that `program` needs, apart from the
# C and C++ runtimes, with their licences.
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES "${program}" RESOLVED_DEPENDENCIES_VAR libraries
  PRE_EXCLUDE_REGEXES "^(ld-linux.*|lib(c|m|dl|rt|pthread|gcc_s|stdc\\+\\+)\\.so.*)$")
set(bundle "${CMAKE_INSTALL_PREFIX}/lib/lodestar")
foreach(library IN LISTS libraries)
  file(INSTALL "${library}" DESTINATION "${bundle}" TYPE SHARED_LIBRARY FOLLOW_SYMLINK_CHAIN)
  file(REAL_PATH "${library}" real)
  cmake_path(GET real FILENAME name)
  execute_process(COMMAND dpkg-query --search "*/${name}" OUTPUT_VARIABLE owner ERROR_QUIET)
  string(REGEX MATCH "^[^:]+" package "${owner}")
  if(package AND EXISTS "/usr/share/doc/${package}/copyright")
    file(INSTALL "/usr/share/doc/${package}/copyright" DESTINATION "${bundle}/licences"
      RENAME "${package}")
  else()
    message(WARNING "Add the licence of ${name} before you pass this tarball on")
  endif()
endforeach()
