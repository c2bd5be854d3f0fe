# The simulation itself is a part of the program: see cmake/sim.cmake.
function(tessera_sim_test name)
  add_test(NAME Sim.${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/trial.sh $<TARGET_FILE:tessera> ${ARGN}
           WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(Sim.${name} PROPERTIES LABELS sim TIMEOUT 600)
endfunction()

tessera_sim_test(SeedsPassAndMuchHappens passes)
tessera_sim_test(ScriptsPassAndTheirHashRepeats scripted)
tessera_sim_test(TheScriptsOfATfsPackPassAndRepeat adapted)
tessera_sim_test(TheHashRepeats repeats)
tessera_sim_test(TheDefaultPackPasses default)
tessera_sim_test(BadInputIsRefused refuses)
tessera_sim_test(Catches.ADoubling catches doubling "items are not conserved")
tessera_sim_test(Catches.AStaleCache catches stale-cache "has stale flags")
tessera_sim_test(Catches.AMissedUpdate catches missed-update "the client of character")
tessera_sim_test(Catches.ALostSync catches lost-sync "was durable|is damaged|never ended")
