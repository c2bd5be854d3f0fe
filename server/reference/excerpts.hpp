// The source text of the described structs, which cmake/extract_prose.cmake puts into the program.
#pragma once

#include <span>
#include <string_view>

namespace tessera::reference {

struct Excerpt {
  std::string_view file;
  std::string_view heading;  // the file's opening comment, if this is its first struct
  std::string_view text;     // from the comment above it to the name of its macro
};

std::span<const Excerpt> excerpts();

}  // namespace tessera::reference
