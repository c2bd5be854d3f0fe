# The load generator. It links nothing of the server's, so that it can judge any server.
tessera_sources(loadgen_sources tools/loadgen)
add_executable(loadgen ${loadgen_sources})
target_link_libraries(loadgen PRIVATE tessera_options OpenSSL::Crypto)

# Its one thread decrypts all that the server sends, and wide vectors keep it ahead.
if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  target_compile_options(loadgen PRIVATE -march=native)
endif()
