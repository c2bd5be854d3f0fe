# `tessera import tfs`, on dumps of our own writing and on one from a real TFS.
set(environment TESSERA_BINARY=$<TARGET_FILE:tessera> TESSERA_VISITOR=$<TARGET_FILE:visitor>
                PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/worlds)
add_test(NAME Import.Dumps COMMAND ${TESSERA_PYTHON} -B -m unittest -v test_import
         WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
set_tests_properties(Import.Dumps PROPERTIES LABELS e2e TIMEOUT 600 ENVIRONMENT "${environment}")

add_test(NAME Peers.Import COMMAND ${TESSERA_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/real_tfs.py
                                   --tessera $<TARGET_FILE:tessera> --loadgen $<TARGET_FILE:loadgen>)
set_tests_properties(Peers.Import PROPERTIES LABELS peers SKIP_RETURN_CODE 77 TIMEOUT 900)
