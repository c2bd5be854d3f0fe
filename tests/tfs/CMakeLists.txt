# TFS 1.4.2's own pack, from TFS_DIR. Logs and screenshots stay in the build folder.
function(tessera_tfs_test name program)
  add_test(NAME Peers.Tfs.${name}
           COMMAND ${TESSERA_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/${program}.py --tessera $<TARGET_FILE:tessera>
                   --out ${CMAKE_CURRENT_BINARY_DIR}/${name} ${ARGN})
  set_tests_properties(Peers.Tfs.${name} PROPERTIES LABELS peers SKIP_RETURN_CODE 77 TIMEOUT 1200 PROCESSORS 2)
endfunction()

tessera_tfs_test(Boots tour --boot-only)
tessera_tfs_test(Tour tour)
tessera_tfs_test(EveryScript every_script)
tessera_tfs_test(LooksTheSame likeness)
