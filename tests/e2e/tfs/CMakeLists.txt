# The server's side of the adapter for TFS scripts: one test from each test_NAME.py, on the rig of ../native.
file(GLOB suites CONFIGURE_DEPENDS test_*.py)
foreach(suite IN LISTS suites)
  cmake_path(GET suite STEM module)
  string(REPLACE test_ TfsServer. name ${module})
  add_test(NAME ${name} COMMAND ${TESSERA_PYTHON} -B -m unittest -v ${module}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(${name} PROPERTIES LABELS e2e TIMEOUT 600
                       ENVIRONMENT "TESSERA_BINARY=$<TARGET_FILE:tessera>;PYTHONPATH=../native:../admin")
endforeach()
set_tests_properties(TfsServer.names PROPERTIES SKIP_REGULAR_EXPRESSION "OK \\(skipped")
