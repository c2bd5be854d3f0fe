# Language level, warnings, and the tools that keep builds short.
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Within an operator's project too, Tessera is compiled as it is tested: with its assertions.
if(NOT PROJECT_IS_TOP_LEVEL)
  set(CMAKE_CXX_FLAGS_RELEASE -O2)
endif()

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

include(${CMAKE_CURRENT_LIST_DIR}/sources.cmake)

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
