# The native ports against clients that share no code with the server: one test from each test_NAME.py.
# The distribution's Python comes first, since it has the protobuf module.
find_program(TESSERA_PYTHON python3 HINTS /usr/bin)
file(GLOB suites CONFIGURE_DEPENDS test_*.py)
foreach(suite IN LISTS suites)
  cmake_path(GET suite STEM module)
  string(REPLACE test_ Native. name ${module})
  add_test(NAME ${name} COMMAND ${TESSERA_PYTHON} -B -m unittest -v ${module}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(${name} PROPERTIES LABELS e2e TIMEOUT 600
                                          ENVIRONMENT TESSERA_BINARY=$<TARGET_FILE:tessera>)
endforeach()
