# Worlds, gateways and a real PostgreSQL: one test from each test_NAME.py.
add_executable(visitor visitor.cpp)
target_link_libraries(visitor PRIVATE tessera_test_options tessera_bot nlohmann_json::nlohmann_json)
add_dependencies(label_e2e visitor)

file(GLOB suites CONFIGURE_DEPENDS test_*.py)
foreach(suite IN LISTS suites)
  cmake_path(GET suite STEM module)
  string(REPLACE test_ Worlds. name ${module})
  add_test(NAME ${name} COMMAND ${TESSERA_PYTHON} -B -m unittest -v ${module}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set(environment TESSERA_BINARY=$<TARGET_FILE:tessera> TESSERA_VISITOR=$<TARGET_FILE:visitor>)
  set_tests_properties(${name} PROPERTIES LABELS e2e TIMEOUT 600 ENVIRONMENT "${environment}")
endforeach()

add_test(NAME Peers.RealClient.worlds COMMAND ${TESSERA_PYTHON} -B -m unittest -v real_client
         WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
set(environment TESSERA_BINARY=$<TARGET_FILE:tessera> TESSERA_OUT=${CMAKE_CURRENT_BINARY_DIR}/real_client)
set_tests_properties(Peers.RealClient.worlds PROPERTIES LABELS peers TIMEOUT 900 PROCESSORS 2
                     ENVIRONMENT "${environment}" SKIP_REGULAR_EXPRESSION "OK \\(skipped")
