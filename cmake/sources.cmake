# How sources are found: under the root of the project that calls, which may be an operator's.

# With CMAKE_UNITY_BUILD, the files of a folder are compiled as one text, which shares their templates. So the
# private names of neighbours must differ, but in these folders.
set(tessera_unbatched protocol/classic server/app server/lua server/reflect server/store tests/sim tests/unit/protocol)
function(tessera_batch)
  set(count 0)
  foreach(source ${ARGN})
    get_filename_component(folder ${source} DIRECTORY)
    file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR} ${folder})
    if(NOT folder IN_LIST tessera_unbatched)
      string(MAKE_C_IDENTIFIER ${folder} group)
      # Tests are always batched, so by the dozen, lest one edit cost a minute.
      if(folder MATCHES "^tests/")
        math(EXPR dozen "${count} / 12")
        math(EXPR count "${count} + 1")
        string(APPEND group _${dozen})
      endif()
      set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endif()
  endforeach()
endfunction()

# Every .cpp under a folder, at any depth. The build looks again each time, so there is no list to edit.
# Each header that describes types gets a source too, in which alone their code is compiled.
function(tessera_sources variable folder)
  file(GLOB_RECURSE found CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.cpp)
  tessera_batch(${found})
  file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/${folder}/*.hpp)
  foreach(header ${headers})
    file(STRINGS ${PROJECT_SOURCE_DIR}/${header} described LIMIT_COUNT 1
         REGEX "^ *TESSERA_(ATTRIBUTE|EVENT|REQUEST|COMMAND|SETTINGS)\\(")
    if(described)
      set(source ${PROJECT_BINARY_DIR}/described/${header}.cpp)
      file(CONFIGURE OUTPUT ${source} CONTENT "#define TESSERA_DEFINING_LEVEL 1\n#include \"${header}\"\n")
      list(APPEND found ${source})
    else()
      set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${header})
    endif()
  endforeach()
  set(${variable} ${found} PARENT_SCOPE)
endfunction()

# Adds to a list of sources one for each .lua under a folder, which puts its text into the program.
function(tessera_embed_lua variable folder)
  file(GLOB_RECURSE found CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/${folder}/*.lua)
  foreach(name ${found})
    set(output ${PROJECT_BINARY_DIR}/embedded/${name}.cpp)
    set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embed_lua.cmake)
    add_custom_command(OUTPUT ${output} DEPENDS ${PROJECT_SOURCE_DIR}/${name} ${script} VERBATIM
                       COMMAND ${CMAKE_COMMAND} -DINPUT=${PROJECT_SOURCE_DIR}/${name} -DNAME=${name}
                               -DOUTPUT=${output} -P ${script})
    set_source_files_properties(${output} PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
    list(APPEND ${variable} ${output})
  endforeach()
  set(${variable} ${${variable}} PARENT_SCOPE)
endfunction()
