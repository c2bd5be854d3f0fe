// What the comments around a struct, or around a script's declaration, say of it.
#pragma once

#include <map>

#include "server/reflect/types.hpp"

namespace tessera::reference {

struct Prose {
  struct Field {
    std::string text;
    std::string declaration;  // its C++, which may name another struct
  };

  std::string file;
  std::string text;
  std::map<std::string, Field> fields;
};

Prose prose_of(const Type& type);
Prose prose_of(const Declaration& declaration);
// Of the struct that a field holds. Empty if it holds none.
Prose prose_within(const Prose::Field& field);

}  // namespace tessera::reference
