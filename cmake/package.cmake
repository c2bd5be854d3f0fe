# What `cmake --install` installs, and the target Tessera::server for a project that has this one as a subdirectory.

# Follows a target's links. Adds our own compiled targets to `parts`, in the linker's order, and others' to `libraries`.
function(tessera_follow_links target)
  get_target_property(links ${target} LINK_LIBRARIES)
  if(NOT links)
    return()
  endif()
  set(fresh "")
  foreach(link IN LISTS links)
    if(NOT TARGET ${link})
      list(APPEND libraries ${link})
      continue()
    endif()
    get_target_property(is_imported ${link} IMPORTED)
    get_target_property(type ${link} TYPE)
    if(is_imported)
      list(APPEND libraries ${link})
    elseif(NOT type STREQUAL INTERFACE_LIBRARY AND NOT link IN_LIST parts)
      list(APPEND fresh ${link})
    endif()
  endforeach()
  list(APPEND parts ${fresh})
  foreach(part IN LISTS fresh)
    tessera_follow_links(${part})
  endforeach()
  list(REMOVE_DUPLICATES libraries)
  return(PROPAGATE parts libraries)
endfunction()

set(parts "")
set(libraries "")
tessera_follow_links(tessera)
# An operator's program gets every object, since nothing refers to one that holds a system. The precompiled headers
# are listed among them.
list(TRANSFORM parts REPLACE ".+" "$<FILTER:$<TARGET_OBJECTS:\\0>,INCLUDE,[.]o$>" OUTPUT_VARIABLE objects)
set(web ${PROJECT_SOURCE_DIR}/build/web)

if(NOT PROJECT_IS_TOP_LEVEL)
  set_target_properties(tessera loadgen PROPERTIES EXCLUDE_FROM_ALL ON)
  add_library(tessera_server INTERFACE)
  add_library(Tessera::server ALIAS tessera_server)
  add_dependencies(tessera_server ${parts})
  target_link_libraries(tessera_server INTERFACE ${objects} tessera_options ${libraries})
  target_include_directories(tessera_server SYSTEM INTERFACE ${generated})
  target_compile_features(tessera_server INTERFACE cxx_std_20)
  set_target_properties(tessera_server PROPERTIES TESSERA_data ${PROJECT_SOURCE_DIR}/data)

  option(TESSERA_WEB "Build the browser client, which needs npm" ON)
  if(TESSERA_WEB)
    find_program(NPM npm)
    if(NOT NPM)
      message(FATAL_ERROR "The browser client needs npm. Install it, or do without: -DTESSERA_WEB=OFF")
    endif()
    file(GLOB_RECURSE web_sources CONFIGURE_DEPENDS web/src/* web/static/*)
    add_custom_command(OUTPUT web.stamp DEPENDS ${web_sources} ${protos} web/package-lock.json VERBATIM
                       COMMAND ${CMAKE_COMMAND} -E env TESSERA_SETUP=off ${PROJECT_SOURCE_DIR}/tools/web build
                       COMMAND ${CMAKE_COMMAND} -E touch web.stamp COMMENT "Building the browser client")
    add_custom_target(tessera_web DEPENDS web.stamp)
    add_dependencies(tessera_server tessera_web)
    set_target_properties(tessera_server PROPERTIES TESSERA_web ${web})
  endif()
  include(cmake/add_server.cmake)
  return()
endif()

# The program looks for share/tessera beside its own folder, so these places are fixed.
set(CMAKE_INSTALL_MESSAGE NEVER)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME server)
install(TARGETS tessera RUNTIME DESTINATION bin)
install(DIRECTORY data DESTINATION share/tessera)
install(DIRECTORY ${web} DESTINATION share/tessera OPTIONAL)
install(CODE "
  if(NOT EXISTS \"${web}/index.html\")
    message(WARNING \"The browser client is left out, since it has not been built. tools/web builds it.\")
  endif()")
install(FILES README.md LICENSE DESTINATION share/doc/tessera)
install(DIRECTORY docs DESTINATION share/doc/tessera)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME development)
install(DIRECTORY server systems protocol ${generated}/protocol DESTINATION include/tessera
        FILES_MATCHING PATTERN *.hpp PATTERN *.h PATTERN *.proto)

# The archive is made while installing, so that no build has to wait for it.
set(staged ${PROJECT_BINARY_DIR}/package)
file(GENERATE OUTPUT ${staged}/objects.txt CONTENT "\"$<JOIN:${objects},\"\n\">\"\n")
install(CODE "
  file(REMOVE \"${staged}/libtessera.a\")
  execute_process(COMMAND \"${CMAKE_AR}\" qcsD libtessera.a @objects.txt WORKING_DIRECTORY \"${staged}\"
                  COMMAND_ERROR_IS_FATAL ANY)")
install(FILES ${staged}/libtessera.a DESTINATION lib/tessera)

include(CMakePackageConfigHelpers)
list(JOIN libraries " " libraries)
configure_file(cmake/TesseraConfig.cmake.in ${staged}/TesseraConfig.cmake @ONLY)
write_basic_package_version_file(${staged}/TesseraConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${staged}/TesseraConfig.cmake ${staged}/TesseraConfigVersion.cmake cmake/add_server.cmake
              cmake/embed_lua.cmake cmake/libraries.cmake cmake/sources.cmake
        DESTINATION lib/cmake/Tessera)
