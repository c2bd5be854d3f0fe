# What an operator's project calls, after find_package(Tessera) or FetchContent. See docs/install.md.
include(${CMAKE_CURRENT_LIST_DIR}/sources.cmake)

# tessera_add_server(NAME SYSTEMS FOLDER...)
#
# Makes bin/NAME: all of `tessera`, and the systems under those folders, which are named from the project's root.
# The default pack and the browser client are in share/tessera beside it, both where it is built and where it is
# installed.
function(tessera_add_server name)
  cmake_parse_arguments(PARSE_ARGV 1 given "" "" SYSTEMS)
  if(DEFINED given_UNPARSED_ARGUMENTS OR NOT DEFINED given_SYSTEMS)
    message(FATAL_ERROR "Call it as tessera_add_server(${name} SYSTEMS FOLDER...)")
  endif()
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    message(WARNING "${name} will be slow, since nothing is optimised. Configure with -DCMAKE_BUILD_TYPE=Release.")
  endif()

  add_executable(${name})
  foreach(folder IN LISTS given_SYSTEMS)
    cmake_path(ABSOLUTE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR} NORMALIZE OUTPUT_VARIABLE path)
    cmake_path(IS_PREFIX PROJECT_SOURCE_DIR ${path} is_within)
    cmake_path(IS_PREFIX path ${PROJECT_BINARY_DIR} holds_the_build)
    if(NOT IS_DIRECTORY ${path} OR NOT is_within)
      message(FATAL_ERROR "tessera_add_server: \"${folder}\" is no folder under ${PROJECT_SOURCE_DIR}")
    elseif(holds_the_build)
      message(FATAL_ERROR "tessera_add_server: \"${folder}\" holds the build. Give the systems a folder of their own.")
    endif()
    cmake_path(RELATIVE_PATH path BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
    tessera_sources(sources ${path})
    tessera_embed_lua(sources ${path})
    if(NOT sources)
      message(FATAL_ERROR "tessera_add_server: \"${folder}\" has no .cpp or .lua file")
    endif()
    target_sources(${name} PRIVATE ${sources})
  endforeach()
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR})
  target_link_libraries(${name} PRIVATE Tessera::server)
  # As an expression, so that no generator adds a folder for the configuration.
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}/bin>
                                           CXX_EXTENSIONS OFF UNITY_BUILD OFF)
  install(TARGETS ${name} RUNTIME DESTINATION bin)

  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/tessera)
  foreach(part data web)
    get_target_property(folder Tessera::server TESSERA_${part})
    if(folder)
      file(CREATE_LINK ${folder} ${PROJECT_BINARY_DIR}/share/tessera/${part} SYMBOLIC)
      install(DIRECTORY ${folder}/ DESTINATION share/tessera/${part})
    endif()
  endforeach()
endfunction()
