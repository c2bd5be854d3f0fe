# Run as a script: writes OUTPUT, a C++ file that holds the text of each described struct under ROOT with its
# comments, for `tessera reference`. It is left alone if none has changed, so that nothing is compiled again.
file(GLOB_RECURSE names RELATIVE ${ROOT} ${ROOT}/server/*.[ch]pp ${ROOT}/systems/*.[ch]pp)
set(comment "(//[^\n]*\n)*")
set(struct "struct [A-Za-z0-9]+ {[^\n]*\n(( [^\n]*)?\n)*(}[^\n]*\n)?TESSERA_[A-Z]+")
set(entries "")
foreach(name IN LISTS names)
  file(READ ${ROOT}/${name} source)
  if(NOT source MATCHES "\nTESSERA_(ATTRIBUTE|EVENT|REQUEST|COMMAND|STRUCT)")
    continue()
  endif()
  string(REGEX REPLACE "\n(#|//\n).*" "" heading "${source}")
  # A list would take these for its own.
  string(REPLACE ";" "<semicolon>" source "${source}")
  string(REPLACE "[" "<bracket>" source "${source}")
  string(REPLACE "]" "</bracket>" source "${source}")
  string(REGEX MATCHALL "\n${comment}${struct}" structs "${source}")
  foreach(text IN LISTS structs)
    string(APPEND entries "      {\"${name}\", R\"tessera(${heading})tessera\", R\"tessera(${text})tessera\"},\n")
    set(heading "")
  endforeach()
endforeach()
string(REPLACE "<semicolon>" ";" entries "${entries}")
string(REPLACE "<bracket>" "[" entries "${entries}")
string(REPLACE "</bracket>" "]" entries "${entries}")

file(WRITE ${OUTPUT}.new "#include \"server/reference/excerpts.hpp\"\n"
     "std::span<const tessera::reference::Excerpt> tessera::reference::excerpts() {\n"
     "  static constexpr Excerpt all[] = {\n${entries}  };\n  return all;\n}\n")
file(COPY_FILE ${OUTPUT}.new ${OUTPUT} ONLY_IF_DIFFERENT)
