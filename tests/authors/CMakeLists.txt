# What a pack's author meets: the reference, a new pack, the tutorial and the example packs.
function(tessera_author_test name)
  add_test(NAME Authors.${name} COMMAND ${ARGN} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(Authors.${name} PROPERTIES LABELS cli TIMEOUT 600
                                                  ENVIRONMENT TESSERA_BINARY=$<TARGET_FILE:tessera>)
endfunction()

tessera_author_test(Reference ${CMAKE_CURRENT_SOURCE_DIR}/reference.py)
set_tests_properties(Authors.Reference PROPERTIES COST 400 TIMEOUT 1800)
tessera_author_test(Tutorial ${CMAKE_CURRENT_SOURCE_DIR}/tutorial.py docs/tutorial.md)

tessera_author_test(DefaultPack.check $<TARGET_FILE:tessera> check)
set_tests_properties(Authors.DefaultPack.check PROPERTIES PASS_REGULAR_EXPRESSION " 0 errors, 0 warnings")
tessera_author_test(DefaultPack.reach $<TARGET_FILE:tessera> reach)
foreach(client 1098 native)
  tessera_author_test(DefaultPack.test.${client} $<TARGET_FILE:tessera> test --client ${client})
  set_tests_properties(Authors.DefaultPack.test.${client} PROPERTIES COST 500 TIMEOUT 1800)
endforeach()

# Each scenario loads the pack anew, so all clients play only the files whose messages differ most between them.
tessera_author_test(OldestAndNativeClient $<TARGET_FILE:tessera> test --pack tests/packs/harbour --client 740,native)
set(clients all)
if(TESSERA_SANITIZE)
  set(clients 860)
endif()
tessera_author_test(EveryClient $<TARGET_FILE:tessera> test --pack tests/packs/harbour --client ${clients}
                    houses.yaml hunt.yaml magic.yaml npcs.yaml society.yaml together.yaml)
set_tests_properties(Authors.EveryClient PROPERTIES COST 1000 TIMEOUT 1800)
tessera_author_test(OldAndNativeClientsOverTcp $<TARGET_FILE:tessera> test --pack tests/packs/harbour
                    --protocol 740,822,native mechanisms.yaml together.yaml)

file(GLOB examples CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/examples ${PROJECT_SOURCE_DIR}/examples/*/pack.yaml)
list(TRANSFORM examples REPLACE "/pack\\.yaml$" "")
foreach(example IN LISTS examples)
  tessera_author_test(Example.${example}.check $<TARGET_FILE:tessera> check --pack examples/${example})
  set_tests_properties(Authors.Example.${example}.check PROPERTIES PASS_REGULAR_EXPRESSION " 0 errors, 0 warnings")
  tessera_author_test(Example.${example}.test $<TARGET_FILE:tessera> test --pack examples/${example})
endforeach()
tessera_author_test(TfsStyle ${PROJECT_SOURCE_DIR}/tests/packs/tfs_style/play.sh)
tessera_author_test(TfsStyleWithOtherClients ${PROJECT_SOURCE_DIR}/tests/packs/tfs_style/play.sh --client 860,native)
tessera_author_test(TfsStyleOfOlderVersions ${PROJECT_SOURCE_DIR}/tests/packs/tfs_1_0/play.sh)

# The sanitisers leave out the tests above, so these stand for the adapter's natives there.
if(TESSERA_SANITIZE)
  add_test(NAME Adapter.Scenarios COMMAND ${PROJECT_SOURCE_DIR}/tests/packs/tfs_style/play.sh habits.yaml server.yaml)
  set_tests_properties(Adapter.Scenarios PROPERTIES LABELS cli TIMEOUT 600 ENVIRONMENT TESSERA_BINARY=$<TARGET_FILE:tessera>)
endif()
