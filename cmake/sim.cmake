# The model of a client. It is optimised, since the simulation spends much of its time in it.
tessera_sources(bot_sources tools/bot)
add_library(tessera_bot STATIC EXCLUDE_FROM_ALL ${bot_sources})
target_link_libraries(tessera_bot PUBLIC tessera_protocol tessera_native PRIVATE fmt::fmt)

# `tessera sim` plays through classic clients, so a tree without those has no such command.
if(system_sources MATCHES "/systems/net/item_requests\\.cpp")
  tessera_sources(sim_sources tests/sim)
  add_library(tessera_sim OBJECT ${sim_sources})
  target_link_libraries(tessera_sim PUBLIC tessera_bot fmt::fmt SQLite::SQLite3)
  tessera_precompile(tessera_sim)
  target_link_libraries(tessera PRIVATE tessera_sim)
endif()
