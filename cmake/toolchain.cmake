# Language level, warnings, and the tools that keep builds short.
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  # With a base directory, checkouts in different places share their objects. The inode cache spares hashing
  # the precompiled header for each file.
  set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1 CCACHE_INODECACHE=1
                                  CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime
                                  ${CCACHE})
endif()

add_library(tessera_options INTERFACE)
target_include_directories(tessera_options INTERFACE ${PROJECT_SOURCE_DIR})
# Designated initialisers leave fields at their defaults on purpose.
target_compile_options(tessera_options INTERFACE -Wall -Wextra -Wno-missing-field-initializers)

# Relocating the sanitisers' tables would be most of a short test's time, hence -no-pie.
if(TESSERA_SANITIZE)
  add_compile_options(-O0 -g1 -D_GLIBCXX_ASSERTIONS -fsanitize=address,undefined -fno-sanitize-recover=all)
  # These checks of each pointer's use would double the code. ASan still stops at a null or a wild one.
  add_compile_options(-fno-sanitize=null,alignment,vptr,pointer-overflow)
  add_link_options(-fsanitize=address,undefined -no-pie)
endif()

if(TESSERA_THREAD_SANITIZE)
  add_compile_options(-O0 -g1 -fsanitize=thread -Wno-tsan)
  add_link_options(-fsanitize=thread)
endif()

# For files that are slow to optimise. Not -O0: the linker would give their copies of std::string's and std::vector's
# functions to the whole program.
if(CMAKE_BUILD_TYPE STREQUAL Release)
  set(tessera_lightly -O1)
endif()

find_program(MOLD mold)
if(MOLD)
  # Code for start-up and for errors is kept together, so that less of the rest becomes resident with it.
  target_link_options(tessera_options INTERFACE -fuse-ld=mold -Wl,-z,keep-text-section-prefix)
endif()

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

function(tessera_batch_by_folder directory)
  get_directory_property(targets DIRECTORY ${directory} BUILDSYSTEM_TARGETS)
  if(targets)
    set_target_properties(${targets} PROPERTIES UNITY_BUILD_MODE GROUP
                          UNITY_BUILD_CODE_BEFORE_INCLUDE "#define TESSERA_DEFINING_LEVEL 1")
  endif()
  get_directory_property(children DIRECTORY ${directory} SUBDIRECTORIES)
  foreach(child ${children})
    tessera_batch_by_folder(${child})
  endforeach()
endfunction()
cmake_language(DEFER CALL tessera_batch_by_folder ${PROJECT_SOURCE_DIR})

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
    set(script ${PROJECT_SOURCE_DIR}/cmake/embed_lua.cmake)
    add_custom_command(OUTPUT ${output} DEPENDS ${PROJECT_SOURCE_DIR}/${name} ${script} VERBATIM
                       COMMAND ${CMAKE_COMMAND} -DINPUT=${PROJECT_SOURCE_DIR}/${name} -DNAME=${name}
                               -DOUTPUT=${output} -P ${script})
    set_source_files_properties(${output} PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
    list(APPEND ${variable} ${output})
  endforeach()
  set(${variable} ${${variable}} PARENT_SCOPE)
endfunction()

# Parsing these again would be a third of each file's time. None is ours, so no edit rebuilds them.
function(tessera_precompile target)
  target_precompile_headers(${target} PRIVATE <algorithm> <any> <array> <chrono> <coroutine> <filesystem>
                            <functional> <map> <memory> <optional> <set> <span> <string> <variant> <vector>
                            <boost/describe.hpp> <boost/unordered/unordered_flat_map.hpp> <fmt/core.h>
                            <tl/expected.hpp> ${ARGN})
endfunction()
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
  target_compile_options(tessera_options INTERFACE -fpch-preprocess)  # for ccache
endif()
