cmake_minimum_required(VERSION 3.25)
project(tessera VERSION 0.1.0 LANGUAGES CXX)

option(TESSERA_TESTS "Configure the tests, which need GoogleTest" ${PROJECT_IS_TOP_LEVEL})
option(TESSERA_SANITIZE "Compile all but the tests with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(TESSERA_THREAD_SANITIZE "Compile all but the tests with ThreadSanitizer" OFF)
option(TESSERA_FUZZ "Configure the libFuzzer targets in place of everything else" OFF)

include(cmake/toolchain.cmake)
include(cmake/libraries.cmake)
include(cmake/native.cmake)
include(cmake/prose.cmake)

# Bytes to messages and back. It includes nothing else of ours.
tessera_sources(protocol_sources protocol)
add_library(tessera_protocol STATIC ${protocol_sources})
target_link_libraries(tessera_protocol PUBLIC tessera_options PRIVATE OpenSSL::Crypto pugixml::pugixml ZLIB::ZLIB)

if(TESSERA_FUZZ)
  add_subdirectory(tests/fuzz)
  return()
endif()

# The core and the systems are object libraries: a system registers itself from a static
# initialiser, which a linker would drop from an archive.
tessera_sources(core_sources server)
list(FILTER core_sources EXCLUDE REGEX "/server/app/main\\.cpp$")
tessera_embed_lua(core_sources server)
tessera_embed_prose(core_sources)
add_library(tessera_core OBJECT ${core_sources})
target_link_libraries(tessera_core PUBLIC tessera_options fmt::fmt Threads::Threads
                      PRIVATE SQLite::SQLite3 spdlog::spdlog yaml-cpp CLI11::CLI11 nlohmann_json::nlohmann_json
                      PkgConfig::luajit PkgConfig::zstd ZLIB::ZLIB)
tessera_precompile(tessera_core)
set_source_files_properties(server/app/cli.cpp PROPERTIES
                            COMPILE_DEFINITIONS TESSERA_VERSION="${PROJECT_VERSION}" COMPILE_OPTIONS "${tessera_lightly}"
                            SKIP_PRECOMPILE_HEADERS ON)

tessera_sources(system_sources systems)
tessera_embed_lua(system_sources systems)
if(system_sources)
  add_library(tessera_systems OBJECT ${system_sources})
  target_link_libraries(tessera_systems PUBLIC tessera_options tessera_protocol tessera_native fmt::fmt
                        SQLite::SQLite3 PkgConfig::prometheus PkgConfig::sodium PkgConfig::spng pugixml::pugixml OpenSSL::SSL ZLIB::ZLIB)
  tessera_precompile(tessera_systems)
  set_source_files_properties(systems/admin/monitor.cpp systems/net/status_board.cpp PROPERTIES
                              COMPILE_DEFINITIONS TESSERA_VERSION="${PROJECT_VERSION}")
  set(lua_users ${system_sources})
  list(FILTER lua_users INCLUDE REGEX "/systems/(tfs/[^/]*|migration/old_config)\\.cpp$")
  set_source_files_properties(systems/art/workshop.cpp ${lua_users} PROPERTIES INCLUDE_DIRECTORIES "${luajit_INCLUDE_DIRS}")
  target_link_libraries(tessera_systems PUBLIC ${libpq_LINK_LIBRARIES})
  set_source_files_properties(systems/accounts/postgres/connection.cpp PROPERTIES INCLUDE_DIRECTORIES "${libpq_INCLUDE_DIRS}")
  # Beast is slow to optimise.
  set_source_files_properties(systems/web/http_client.cpp systems/net/native/transport/http.cpp PROPERTIES
                              COMPILE_OPTIONS "${tessera_lightly}" SKIP_PRECOMPILE_HEADERS ON)
else()
  add_library(tessera_systems INTERFACE)
endif()

add_library(tessera_main OBJECT server/app/main.cpp)
target_link_libraries(tessera_main PUBLIC tessera_options)

add_executable(tessera)
target_link_libraries(tessera PRIVATE tessera_main tessera_core tessera_systems)
include(cmake/loadgen.cmake)
include(cmake/sim.cmake)
include(cmake/scenarios.cmake)
include(cmake/package.cmake)

if(TESSERA_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
