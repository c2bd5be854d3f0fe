# Promises that only a compiler or a whole build can check.
function(tessera_build_test name script)
  add_test(NAME Build.${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/${script} ${ARGN}
           WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(Build.${name} PROPERTIES LABELS build TIMEOUT 1800)
endfunction()

set(compiler ${CMAKE_CXX_COMPILER} -std=c++20 -I${PROJECT_SOURCE_DIR})

# The control for every misuse: with none of them switched on, the file compiles.
add_library(tessera_misuse_control OBJECT misuse.cpp)
target_link_libraries(tessera_misuse_control PRIVATE tessera_test_options)
add_dependencies(label_build tessera_misuse_control)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS misuse.cpp)
file(STRINGS misuse.cpp misuses REGEX "^#ifdef MISUSE_")
list(TRANSFORM misuses REPLACE "^#ifdef MISUSE_([a-z_]+).*" "\\1")
foreach(misuse IN LISTS misuses)
  tessera_build_test(Cannot.${misuse} misuse.sh ${misuse} ${compiler})
endforeach()

tessera_build_test(ThePreludeIsLight prelude.sh ${compiler})
tessera_build_test(FoldersKeepTheirLayers layering.sh)
tessera_build_test(TheCoreNeedsNoSystem bare_tree.sh core ${CMAKE_CXX_COMPILER})
tessera_build_test(AFeatureIsAFile bare_tree.sh feature ${CMAKE_CXX_COMPILER})
set_tests_properties(Build.TheCoreNeedsNoSystem Build.AFeatureIsAFile PROPERTIES RUN_SERIAL ON)
