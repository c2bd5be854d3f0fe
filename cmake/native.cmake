# The C++ of protocol/native/*.proto. It is written while configuring, so that the lint preset has it too.
find_program(PROTOC protoc REQUIRED)
pkg_check_modules(protobuf REQUIRED IMPORTED_TARGET protobuf-lite)

file(GLOB protos CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/protocol/native/*.proto)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${protos})
set(fresh ${PROJECT_BINARY_DIR}/protoc)
set(generated ${PROJECT_BINARY_DIR}/generated)
file(REMOVE_RECURSE ${fresh})
file(MAKE_DIRECTORY ${fresh})
execute_process(COMMAND ${PROTOC} -I${PROJECT_SOURCE_DIR}/protocol/native --cpp_out=lite:${fresh} ${protos}
                COMMAND_ERROR_IS_FATAL ANY)

# Only what has changed is copied, and so compiled again.
file(GLOB written RELATIVE ${fresh} ${fresh}/*)
file(MAKE_DIRECTORY ${generated}/protocol/native)
foreach(name ${written})
  file(COPY_FILE ${fresh}/${name} ${generated}/protocol/native/${name} ONLY_IF_DIFFERENT)
endforeach()
list(FILTER written INCLUDE REGEX "\\.cc$")
list(TRANSFORM written PREPEND ${generated}/protocol/native/)

add_library(tessera_native STATIC ${written})
target_include_directories(tessera_native SYSTEM PUBLIC ${generated})
target_link_libraries(tessera_native PUBLIC PkgConfig::protobuf)
