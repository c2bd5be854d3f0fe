# The server builds without the libraries of the tests.
find_package(GTest QUIET)
find_package(rapidcheck QUIET)
if(NOT TARGET GTest::gmock OR NOT rapidcheck_FOUND)
  message(STATUS "No tests are configured: GoogleMock or RapidCheck is missing. tools/test installs them.")
  return()
endif()
include(GoogleTest)

# Test code is compiled alike with and without the sanitisers, so that ccache gives it to both builds.
set_directory_properties(PROPERTIES COMPILE_OPTIONS "")
if(NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
  set(CMAKE_UNITY_BUILD ON)
endif()

# What `tools/test LABEL` builds.
foreach(label core unit integration mechanics e2e cli sim build package peers browser editor)
  add_custom_target(label_${label})
  if(NOT label STREQUAL core)
    add_dependencies(label_${label} tessera)
  endif()
endforeach()

# Test code is not worth optimising: it would triple the time of a build.
add_library(tessera_test_options INTERFACE)
target_compile_options(tessera_test_options INTERFACE -O0)
target_link_libraries(tessera_test_options INTERFACE tessera_options GTest::gmock rapidcheck fmt::fmt)

# One program from every file under tests/FOLDER. Its tests carry LABEL, for `tools/test LABEL`.
function(tessera_suite name folder label)
  tessera_sources(sources tests/${folder})
  if(NOT sources)
    return()
  endif()
  add_library(${name}_code OBJECT ${sources})
  target_link_libraries(${name}_code PUBLIC tessera_test_options ${ARGN})
  target_precompile_headers(${name}_code REUSE_FROM tessera_test_support)
  # The tests come last: of an inline function the linker keeps the first copy, which is then a sanitised one.
  add_executable(${name})
  target_link_libraries(${name} PRIVATE ${ARGN} ${name}_code GTest::gmock_main)
  add_dependencies(label_${label} ${name})
  # Tests run from the project's root, and find the built server by name.
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
                       TEST_FILTER -Mechanics.*
                       PROPERTIES LABELS ${label} TIMEOUT 600
                                  ENVIRONMENT TESSERA_BINARY=$<TARGET_FILE:tessera>)
endfunction()

tessera_sources(support_sources tests/support)
add_library(tessera_test_support STATIC ${support_sources})
target_link_libraries(tessera_test_support PRIVATE tessera_test_options)
tessera_precompile(tessera_test_support <gmock/gmock.h>)

tessera_suite(core_tests unit/core core tessera_core tessera_test_support SQLite::SQLite3)
tessera_suite(lua_tests unit/lua core tessera_core tessera_test_support PkgConfig::luajit)
tessera_suite(protocol_tests unit/protocol unit tessera_bot)
tessera_suite(system_tests unit/systems unit tessera_core tessera_systems tessera_test_support)
tessera_suite(integration_tests integration integration tessera_core tessera_systems tessera_bot tessera_test_support)
add_dependencies(label_mechanics integration_tests)
foreach(test OurCases TheRuleBooksVectors Rolls)
  add_test(NAME Mechanics.${test} COMMAND integration_tests --gtest_filter=Mechanics.${test}*
           WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(Mechanics.${test} PROPERTIES LABELS mechanics TIMEOUT 600
                                                    SKIP_REGULAR_EXPRESSION "\\[  SKIPPED \\]")
endforeach()
tessera_suite(native_tests native integration tessera_core tessera_systems tessera_bot tessera_test_support)
target_sources(native_tests_code PRIVATE integration/scene.cpp)
tessera_suite(e2e_tests e2e e2e tessera_bot tessera_test_support nlohmann_json::nlohmann_json Threads::Threads
              SQLite::SQLite3)
tessera_suite(cli_tests cli cli tessera_test_support nlohmann_json::nlohmann_json pugixml::pugixml)

# Chromium draws in software here, and needs both cores.
add_test(NAME Browser COMMAND ${PROJECT_SOURCE_DIR}/tools/web test)
add_test(NAME Editor COMMAND ${PROJECT_SOURCE_DIR}/tools/web editor)
set_tests_properties(Browser Editor PROPERTIES TIMEOUT 1800 RUN_SERIAL ON
                                               ENVIRONMENT TESSERA_BINARY=$<TARGET_FILE:tessera>)
set_tests_properties(Browser PROPERTIES LABELS browser)
set_tests_properties(Editor PROPERTIES LABELS editor)

add_subdirectory(authors)
add_subdirectory(bench)
add_subdirectory(build)
add_subdirectory(e2e/native)
add_subdirectory(e2e/admin)
add_subdirectory(migration)
add_subdirectory(e2e/tfs)
add_subdirectory(peers)
add_subdirectory(package)
add_subdirectory(sim)
add_subdirectory(tfs)
add_subdirectory(worlds)
