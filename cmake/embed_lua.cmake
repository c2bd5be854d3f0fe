# Run as a script: writes OUTPUT, a C++ file that registers the Lua file INPUT under the path NAME.
file(READ ${INPUT} source)
file(WRITE ${OUTPUT} "#include \"server/lua/libraries.hpp\"\n"
     "[[maybe_unused]] static const bool registered =\n"
     "    tessera::lua::register_library({\"${NAME}\", R\"tessera(${source})tessera\"});\n")
