# Tessera as an operator gets it. The trials that take minutes are in ./trial, which is run by hand.
add_test(NAME Package.TheBrowserClientBuilds COMMAND ${PROJECT_SOURCE_DIR}/tools/web build)
set_tests_properties(Package.TheBrowserClientBuilds PROPERTIES LABELS package TIMEOUT 600 FIXTURES_SETUP web)

function(tessera_package_test name script)
  add_test(NAME Package.${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/${script} ${PROJECT_BINARY_DIR} ${ARGN}
           WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(Package.${name} PROPERTIES LABELS package TIMEOUT 600 FIXTURES_REQUIRED web)
endfunction()

tessera_package_test(AnInstalledTreeCanBeMoved installed.sh)
tessera_package_test(TheDebHoldsAHardenedService deb.sh)
tessera_package_test(TheImagesHealthCheckTellsUpFromDown healthcheck.sh)
tessera_package_test(AnOwnServerBuildsOnTheInstalledTree own_server.sh)
tessera_package_test(AnOwnServerTakesTesseraAsASubproject subproject.sh)

# Never built: it gives clang-tidy the example's flags.
file(GLOB example ${PROJECT_SOURCE_DIR}/examples/own-server/systems/*.cpp)
if(example)
  add_library(tessera_example OBJECT EXCLUDE_FROM_ALL ${example})
  target_include_directories(tessera_example PRIVATE ${PROJECT_SOURCE_DIR}/examples/own-server)
  target_link_libraries(tessera_example PRIVATE tessera_options fmt::fmt)
endif()
