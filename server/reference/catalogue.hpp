// All that the authors of one pack can use, gathered for the manual, the stubs and the schema.
#pragma once

#include "server/reference/annotations.hpp"

namespace tessera::reference {

struct Field {
  const Shape* shape = nullptr;
  std::string prose;
  Value initial;
  std::vector<Field> fields;  // of the record that it is or holds
};

struct Entry {
  const Type* type = nullptr;
  const Shape* shape = nullptr;
  std::string file;
  std::string prose;
  std::vector<Field> fields;

  // As a method of entities.
  struct Method {
    std::size_t receiver = 0;
    std::vector<std::size_t> arguments;
    bool is_by_name = false;  // it takes them only as one table
  };
  std::optional<Method> method;
};

// It refers to the pack's types, so the pack must outlive it.
struct Catalogue {
  explicit Catalogue(const Pack& pack);

  std::string pack_name;
  std::vector<Entry> entries;   // by role, then by name
  std::vector<Entry> sections;  // of the settings
  std::vector<Annotated> annotated;
  std::vector<std::string> prefabs;  // sorted; none if they are too many for an editor to offer
};

std::string markdown_of(const Catalogue& catalogue);
std::string stubs_of(const Catalogue& catalogue);
std::string schema_of(const Catalogue& catalogue);

// Writes all three into that folder, which it makes if need be.
Result<> write_reference(const Pack& pack, const Path& folder);

}  // namespace tessera::reference
