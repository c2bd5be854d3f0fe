# `tessera test` plays through classic clients, as the simulation does.
if(TARGET tessera_sim)
  tessera_sources(scenario_sources tools/scenarios)
  add_library(tessera_scenarios OBJECT ${scenario_sources})
  target_link_libraries(tessera_scenarios PUBLIC tessera_bot fmt::fmt pugixml::pugixml Threads::Threads)
  tessera_precompile(tessera_scenarios)
  target_link_libraries(tessera PRIVATE tessera_scenarios)
endif()
