# The server against programs that share none of its code. Screenshots and logs stay in the build folder.
function(tessera_peer_test name)
  add_test(NAME Peers.${name}
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/play.py --tessera $<TARGET_FILE:tessera>
                   --loadgen $<TARGET_FILE:loadgen> --out ${CMAKE_CURRENT_BINARY_DIR}/${name} ${ARGN})
  # A client that draws in software takes a core, and gives up on a server that is starved of one.
  set_tests_properties(Peers.${name} PROPERTIES LABELS peers SKIP_RETURN_CODE 77 TIMEOUT 900 PROCESSORS 2)
endfunction()

add_dependencies(label_peers loadgen)

foreach(scenario smoke refused wander)
  tessera_peer_test(RealClient.tfs.${scenario} tfs ${scenario})
endforeach()
foreach(scenario smoke wander lever)
  tessera_peer_test(RealClient.default.${scenario} default ${scenario})
endforeach()
foreach(scenario items market hunt together)
  tessera_peer_test(RealClient.harbour.${scenario} harbour ${scenario})
endforeach()
foreach(pack tfs860 tfs740 yurots)
  tessera_peer_test(RealClient.${pack}.smoke ${pack} smoke)
  tessera_peer_test(RealClient.${pack}.wander ${pack} wander)
  tessera_peer_test(RealClient.tfs.with_items_of_${pack} tfs wander --art ${pack})
endforeach()
add_test(NAME Peers.RealClient.versions
         COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/versions.py --tessera $<TARGET_FILE:tessera>
                 --out ${CMAKE_CURRENT_BINARY_DIR}/versions 740 860 1098)
set_tests_properties(Peers.RealClient.versions PROPERTIES LABELS peers SKIP_RETURN_CODE 77 TIMEOUT 900 PROCESSORS 2)
tessera_peer_test(Loadgen tfs load)

set(reload_seconds 15)
if(TESSERA_SANITIZE)
  set(reload_seconds 60)
endif()
add_test(NAME Peers.Reloads COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/reload_trial.py --tessera $<TARGET_FILE:tessera>
                                    --loadgen $<TARGET_FILE:loadgen> --bots 20 --reloads 3 --seconds ${reload_seconds})
set_tests_properties(Peers.Reloads PROPERTIES LABELS peers SKIP_RETURN_CODE 77 TIMEOUT 900 PROCESSORS 2)

add_test(NAME Bench.Sleepers COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/sleepers_bench.py --tessera $<TARGET_FILE:tessera>
                                     --monsters 500 --seconds 0.1)
set_tests_properties(Bench.Sleepers PROPERTIES LABELS peers TIMEOUT 600)

# So few bots for so short a time say nothing of the bounds. This only shows that these three still run.
if(NOT TESSERA_SANITIZE)
  add_test(NAME Bench.Trials
           COMMAND ${PROJECT_SOURCE_DIR}/tools/speed/speed stored storm soak --tessera $<TARGET_FILE:tessera>
                   --loadgen $<TARGET_FILE:loadgen> --rounds 1 --seconds 1 --warmup 0 --bots 20 --characters 40
                   --minutes 0.05 --unjudged)
  set_tests_properties(Bench.Trials PROPERTIES LABELS peers SKIP_RETURN_CODE 77 TIMEOUT 600)
endif()
