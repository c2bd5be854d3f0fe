# One libFuzzer program, fuzz_NAME, from each NAME.cpp here. Configure with `cmake --preset fuzz`.
add_library(tessera_fuzzed INTERFACE)
target_link_libraries(tessera_fuzzed INTERFACE tessera_protocol fmt::fmt)

# The readers of map files stand apart from the core, so they link without it.
tessera_sources(format_sources systems/maps/formats)
if(format_sources)
  add_library(tessera_formats STATIC ${format_sources})
  target_link_libraries(tessera_formats PUBLIC tessera_options fmt::fmt pugixml::pugixml)
  target_link_libraries(tessera_fuzzed INTERFACE tessera_formats)
endif()

file(GLOB targets CONFIGURE_DEPENDS *.cpp)
foreach(source IN LISTS targets)
  cmake_path(GET source STEM name)
  add_executable(fuzz_${name} ${source})
  target_link_libraries(fuzz_${name} PRIVATE tessera_fuzzed)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
endforeach()
target_link_libraries(fuzz_native PRIVATE tessera_native)
foreach(reader art_dat art_dat_sheets art_spr)
  target_sources(fuzz_client_art PRIVATE ${PROJECT_SOURCE_DIR}/systems/net/web/${reader}.cpp)
endforeach()
target_sources(fuzz_sql_dump PRIVATE ${PROJECT_SOURCE_DIR}/systems/migration/sql_dump.cpp
                                     ${PROJECT_SOURCE_DIR}/systems/migration/sql_lexer.cpp)
