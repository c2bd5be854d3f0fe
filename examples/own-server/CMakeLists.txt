cmake_minimum_required(VERSION 3.25)
set(CMAKE_BUILD_TYPE Release CACHE STRING "Release or Debug")
project(own_server LANGUAGES CXX)

set(TESSERA_GIT_URL "" CACHE STRING "Tessera's repository. Without one, an installed Tessera is used")
set(TESSERA_GIT_TAG main CACHE STRING "The commit, tag or branch to build")

if(TESSERA_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(Tessera GIT_REPOSITORY ${TESSERA_GIT_URL} GIT_TAG ${TESSERA_GIT_TAG})
  FetchContent_MakeAvailable(Tessera)
else()
  find_package(Tessera 0.1 REQUIRED)
endif()

tessera_add_server(own-server SYSTEMS systems)
