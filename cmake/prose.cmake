# Adds to a list of sources the one that puts the comments of the described structs into the program.
function(tessera_embed_prose variable)
  file(GLOB_RECURSE found CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/server/*.[ch]pp
       ${PROJECT_SOURCE_DIR}/systems/*.[ch]pp)
  set(output ${PROJECT_BINARY_DIR}/embedded/excerpts.cpp)
  set(script ${PROJECT_SOURCE_DIR}/cmake/extract_prose.cmake)
  add_custom_command(OUTPUT ${output} DEPENDS ${found} ${script} VERBATIM
                     COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DOUTPUT=${output} -P ${script})
  set_source_files_properties(${output} PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
  set(${variable} ${${variable}} ${output} PARENT_SCOPE)
endfunction()
