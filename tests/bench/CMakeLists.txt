# Benchmarks print ratios, and judge nothing. The test only shows that each still runs.
add_executable(script_bench scripts.cpp)
target_link_libraries(script_bench PRIVATE tessera_core tessera_systems tessera_test_support)
add_dependencies(label_integration script_bench)
add_test(NAME Bench.Scripts COMMAND script_bench 1 WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
set_tests_properties(Bench.Scripts PROPERTIES LABELS integration)

add_executable(acts_bench acts.cpp live_world.cpp)
target_link_libraries(acts_bench PRIVATE tessera_core tessera_systems tessera_test_support)
add_dependencies(label_integration acts_bench)
add_test(NAME Bench.Acts COMMAND acts_bench 50 WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
set_tests_properties(Bench.Acts PROPERTIES LABELS integration TIMEOUT 600)
