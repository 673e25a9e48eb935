# Compiles SOURCE with the macro FAULT. The first error must match EXPECTED, and all that the
# compiler says must be short.
execute_process(
  COMMAND ${COMPILER} -std=c++20 -fsyntax-only ${INCLUDES} -D${FAULT} ${SOURCE}
  ERROR_VARIABLE said)
string(REGEX MATCH "error: [^\n]*" first "${said}")
string(REGEX MATCHALL "\n" lines "${said}")
list(LENGTH lines count)
if(NOT first MATCHES "${EXPECTED}" OR count GREATER 40)
  message(FATAL_ERROR "Expected a short error about '${EXPECTED}', but got ${count} lines:\n${said}")
endif()
