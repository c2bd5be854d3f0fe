# Language level, warnings, and the tools that keep builds short.
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  # With a base directory, checkouts in different places share their objects.
  set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1 ${CCACHE})
endif()

add_library(tessera_options INTERFACE)
target_include_directories(tessera_options INTERFACE ${PROJECT_SOURCE_DIR})
# Designated initialisers leave fields at their defaults on purpose.
target_compile_options(tessera_options INTERFACE -Wall -Wextra -Wno-missing-field-initializers)

find_program(MOLD mold)
if(MOLD)
  target_link_options(tessera_options INTERFACE -fuse-ld=mold)
endif()

# Every .cpp under a folder, at any depth. The build looks again each time, so there is no list to edit.
function(tessera_sources variable folder)
  file(GLOB_RECURSE found CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.cpp)
  set(${variable} ${found} PARENT_SCOPE)
endfunction()
